// Answers the requests on standard input with the package's own methods, for test_questions.py.
// Each answer is the field of the reply that the method gives, and the method's result.

import { readFileSync } from "node:fs";
import { Index } from "word-ladder";

const index = new Index(readFileSync(process.argv[2]));

function answer(request) {
  const { from, to, avoid, top, zipf, prefer_common, made_of, clued, ...asked } = request;
  const filter = { avoid, top, zipf, preferCommon: prefer_common, madeOf: made_of, clued };
  const { natural, hint, check } = asked;
  switch (Object.keys(asked).sort().join() + (from ? "" : " alone")) {
    case "":
    case "natural":
      return ["ladder", index.ladder(from, to, { ...filter, natural }) ?? []];
    case "rungs":
      return ["ladder", index.ladder(from, to, { ...filter, rungs: asked.rungs })];
    case "hint,natural":
      return ["hints", index.naturalHints(from, to, filter)];
    case "count":
      return ["count", String(index.ladders(from, to, filter).count)];
    case "hint":
      return ["hints", index.ladders(from, to, filter).hints];
    case "dot":
      return ["dot", index.ladders(from, to, filter).toDot()];
    case "all,limit":
      return ["ladders", [...index.ladders(from, to, filter)].slice(0, asked.limit)];
    case "distances alone":
      return ["distances", index.distances(asked.distances, filter)];
    case "spell alone":
      return ["letters", index.spell(asked.spell)];
    case "near_matches alone":
      return ["near_matches", index.nearMatches(asked.near_matches, filter)];
    case "limit,nearest alone":
      return ["nearest", index.nearest(asked.nearest, asked.limit)];
    case "measures alone":
      return ["measures", index.measures(asked.measures)];
    case "info alone":
      return [null, index.info()];
    case "check":
    case "check,hint":
      return [null, index.checkGame(from, to, check, { ...filter, hint })];
    case "check alone":
      return [null, index.check(check, filter)];
    case "all,fill,limit alone":
      return ["ladders", index.fill(asked.fill, asked.limit, filter)];
    case "neighbors alone":
      return ["neighbors", index.neighbors(asked.neighbors, filter)];
    case "puzzles alone": {
      const { number, ...options } = asked.puzzles;
      return ["puzzles", index.puzzles(number, options)];
    }
    default:
      return ["no method", null];
  }
}

const answers = readFileSync(0, "utf8")
  .split("\n")
  .map((line) => {
    try {
      return answer(JSON.parse(line));
    } catch (error) {
      return ["error", error.message];
    }
  });
console.log(JSON.stringify(answers));
