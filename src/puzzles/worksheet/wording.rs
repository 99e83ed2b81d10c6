//! A worksheet's own words, in each language. `{}` marks where something is filled in.

use crate::Index;

pub(super) struct Wording {
    pub language: &'static str,
    pub title: &'static str,
    pub name: &'static str,
    pub answers: &'static str,
    pub no_key: &'static str,
    pub one_of: &'static str,
    /// The instructions of the layouts `grid`, `classroom` and `shuffled`.
    pub climb: &'static str,
    pub follow: &'static str,
    pub sort: &'static str,
    /// The moves `change`, `add-remove`, `anagram` and `two-letters`, and what joins them.
    pub rules: [&'static str; 4],
    pub or: &'static str,
    /// What to do on one rung.
    pub change: &'static str,
    pub change_numbered: &'static str,
    pub add: &'static str,
    pub remove: &'static str,
    pub rearrange: &'static str,
    pub ordinals: [&'static str; 6],
    pub last: &'static str,
    pub two: TwoLetters,
    /// A sheet of chains: its heading, that of its word bank, and the instructions of a grid.
    pub chains_title: &'static str,
    pub bank: &'static str,
    pub go_down: &'static str,
    pub book: Book,
}

pub(super) struct Book {
    pub how_to_play: &'static str,
    pub advice: &'static str,
    pub example: &'static str,
    pub sections: [&'static str; 3],
    pub solutions: &'static str,
}

/// What to do on a rung whose move is `two-letters`.
pub(super) struct TwoLetters {
    pub change: &'static str,
    pub change_first: &'static str,
    pub change_last: &'static str,
    pub add: &'static str,
    pub remove: &'static str,
    /// Two letters come in for one, or two turn to one.
    pub for_one: &'static str,
    pub to_one: &'static str,
}

impl Wording {
    /// The language is known by the name of the index's alphabet.
    pub fn of(index: &Index) -> &'static Wording {
        match index.alphabet().map(|alphabet| alphabet.name()) {
            Some("French") => &FRENCH,
            Some("German") => &GERMAN,
            Some("Spanish") => &SPANISH,
            _ if index.lettering().sounds().is_some() => &ENGLISH_BY_SOUND,
            _ => &ENGLISH,
        }
    }
}

const ENGLISH: Wording = Wording {
    language: "en",
    title: "Word ladders",
    name: "Name",
    answers: "Answers",
    no_key: "No answer: this ladder is not legal.",
    one_of: "one of {} ways",
    climb: "Get from the top word to the bottom one. At each step, {} to make a new word.",
    follow: "Start at the top. Read each clue, do what it says to the word above, and write the new word.",
    sort: "Solve the clues. Then write the answers in the ladder in the right order. At each step, {}.",
    rules: [
        "change one letter",
        "add or remove one letter",
        "rearrange the letters",
        "change up to two letters side by side",
    ],
    or: ", or ",
    change: "Change the {} letter",
    change_numbered: "Change letter {}",
    add: "Add a letter",
    remove: "Remove a letter",
    rearrange: "Rearrange the letters",
    ordinals: ["first", "second", "third", "fourth", "fifth", "sixth"],
    last: "last",
    chains_title: "Word chains",
    bank: "Word bank",
    go_down: "Start at the top. At each step, {} to make the next word.",
    book: Book {
        how_to_play: "How to play",
        advice: "Every row must be a real word. Some puzzles can be solved in more than one way, and any way that fits the boxes is right. The solutions are at the back.",
        example: "Here is one that has been solved:",
        sections: ["Easy", "Medium", "Hard"],
        solutions: "Solutions",
    },
    two: TwoLetters {
        change: "Change two letters",
        change_first: "Change the first two letters",
        change_last: "Change the last two letters",
        add: "Add two letters",
        remove: "Take away two letters",
        for_one: "Take away one letter and add two",
        to_one: "Take away two letters and add one",
    },
};

const ENGLISH_BY_SOUND: Wording = Wording {
    rules: [
        "change one sound",
        "add or remove one sound",
        "rearrange the sounds",
        "change up to two sounds side by side",
    ],
    change: "Change the {} sound",
    change_numbered: "Change sound {}",
    add: "Add a sound",
    remove: "Remove a sound",
    rearrange: "Rearrange the sounds",
    two: TwoLetters {
        change: "Change two sounds",
        change_first: "Change the first two sounds",
        change_last: "Change the last two sounds",
        add: "Add two sounds",
        remove: "Take away two sounds",
        for_one: "Take away one sound and add two",
        to_one: "Take away two sounds and add one",
    },
    ..ENGLISH
};

const FRENCH: Wording = Wording {
    language: "fr",
    title: "Échelles de mots",
    name: "Nom",
    answers: "Solutions",
    no_key: "Pas de solution : cette échelle n’est pas valable.",
    one_of: "une solution parmi {}",
    climb: "Passe du mot du haut à celui du bas. À chaque étape, {} pour former un nouveau mot.",
    follow: "Commence en haut. Lis chaque indice, transforme le mot du dessus et écris le nouveau mot.",
    sort: "Trouve les mots, puis écris-les dans l’échelle dans le bon ordre. À chaque étape, {}.",
    rules: [
        "change une lettre",
        "ajoute ou enlève une lettre",
        "mélange les lettres",
        "change jusqu’à deux lettres voisines",
    ],
    or: ", ou ",
    change: "Change la {} lettre",
    change_numbered: "Change la lettre n° {}",
    add: "Ajoute une lettre",
    remove: "Enlève une lettre",
    rearrange: "Mélange les lettres",
    ordinals: ["première", "deuxième", "troisième", "quatrième", "cinquième", "sixième"],
    last: "dernière",
    chains_title: "Chaînes de mots",
    bank: "Banque de mots",
    go_down: "Commence en haut. À chaque étape, {} pour former le mot suivant.",
    book: Book {
        how_to_play: "Comment jouer",
        advice: "Chaque ligne doit être un vrai mot. Certaines échelles ont plusieurs solutions, et toutes celles qui tiennent dans les cases sont justes. Les solutions sont à la fin.",
        example: "Voici un exemple résolu :",
        sections: ["Facile", "Moyen", "Difficile"],
        solutions: "Solutions",
    },
    two: TwoLetters {
        change: "Change deux lettres",
        change_first: "Change les deux premières lettres",
        change_last: "Change les deux dernières lettres",
        add: "Ajoute deux lettres",
        remove: "Enlève deux lettres",
        for_one: "Enlève une lettre et ajoutes-en deux",
        to_one: "Enlève deux lettres et ajoutes-en une",
    },
};

const GERMAN: Wording = Wording {
    language: "de",
    title: "Wortleitern",
    name: "Name",
    answers: "Lösungen",
    no_key: "Keine Lösung: Diese Leiter ist ungültig.",
    one_of: "einer von {} Wegen",
    climb: "Komm vom oberen zum unteren Wort. Für jedes neue Wort gilt: {}.",
    follow: "Beginne oben. Lies jeden Hinweis, verändere das Wort darüber und schreibe das neue Wort auf.",
    sort: "Löse die Hinweise und trage die Wörter in der richtigen Reihenfolge in die Leiter ein. Für jeden Schritt gilt: {}.",
    rules: [
        "ändere einen Buchstaben",
        "ergänze oder streiche einen Buchstaben",
        "stelle die Buchstaben um",
        "ändere bis zu zwei Buchstaben nebeneinander",
    ],
    or: " oder ",
    change: "Ändere den {} Buchstaben",
    change_numbered: "Ändere den {}. Buchstaben",
    add: "Ergänze einen Buchstaben",
    remove: "Streiche einen Buchstaben",
    rearrange: "Stelle die Buchstaben um",
    ordinals: ["ersten", "zweiten", "dritten", "vierten", "fünften", "sechsten"],
    last: "letzten",
    chains_title: "Wortketten",
    bank: "Wortspeicher",
    go_down: "Beginne oben. Für jedes neue Wort gilt: {}.",
    book: Book {
        how_to_play: "So geht es",
        advice: "In jeder Zeile muss ein echtes Wort stehen. Manche Rätsel haben mehrere Lösungen, und jede, die in die Kästchen passt, ist richtig. Die Lösungen stehen hinten.",
        example: "Hier ist ein gelöstes Beispiel:",
        sections: ["Leicht", "Mittel", "Schwer"],
        solutions: "Lösungen",
    },
    two: TwoLetters {
        change: "Ändere zwei Buchstaben",
        change_first: "Ändere die ersten zwei Buchstaben",
        change_last: "Ändere die letzten zwei Buchstaben",
        add: "Ergänze zwei Buchstaben",
        remove: "Streiche zwei Buchstaben",
        for_one: "Streiche einen Buchstaben und ergänze zwei",
        to_one: "Streiche zwei Buchstaben und ergänze einen",
    },
};

const SPANISH: Wording = Wording {
    language: "es",
    title: "Escaleras de palabras",
    name: "Nombre",
    answers: "Soluciones",
    no_key: "Sin solución: esta escalera no es válida.",
    one_of: "una de {} maneras",
    climb: "Ve de la palabra de arriba a la de abajo. En cada paso, {} para formar una palabra nueva.",
    follow: "Empieza arriba. Lee cada pista, transforma la palabra anterior y escribe la nueva.",
    sort: "Resuelve las pistas y escribe las palabras en la escalera en el orden correcto. En cada paso, {}.",
    rules: [
        "cambia una letra",
        "añade o quita una letra",
        "reordena las letras",
        "cambia hasta dos letras seguidas",
    ],
    or: ", o ",
    change: "Cambia la {} letra",
    change_numbered: "Cambia la letra n.º {}",
    add: "Añade una letra",
    remove: "Quita una letra",
    rearrange: "Reordena las letras",
    ordinals: ["primera", "segunda", "tercera", "cuarta", "quinta", "sexta"],
    last: "última",
    chains_title: "Cadenas de palabras",
    bank: "Banco de palabras",
    go_down: "Empieza arriba. En cada paso, {} para formar la palabra siguiente.",
    book: Book {
        how_to_play: "Cómo se juega",
        advice: "Cada fila debe ser una palabra real. Algunas escaleras tienen varias soluciones, y vale cualquiera que quepa en las casillas. Las soluciones están al final.",
        example: "Este es un ejemplo resuelto:",
        sections: ["Fácil", "Medio", "Difícil"],
        solutions: "Soluciones",
    },
    two: TwoLetters {
        change: "Cambia dos letras",
        change_first: "Cambia las dos primeras letras",
        change_last: "Cambia las dos últimas letras",
        add: "Añade dos letras",
        remove: "Quita dos letras",
        for_one: "Quita una letra y añade dos",
        to_one: "Quita dos letras y añade una",
    },
};
