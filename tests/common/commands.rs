//! Runs the two commands in a folder of their own.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

pub const QUERY: &str = env!("CARGO_BIN_EXE_ladder-query");
pub const INDEX: &str = env!("CARGO_BIN_EXE_ladder-index");

/// What starts the commands where the kernel cannot, as under `scripts/cross arm`.
const EMULATOR: Option<&str> = option_env!("LADDER_EMULATOR");

pub struct Folder(tempfile::TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    /// One that has the README's example as `words.txt` and, ranked, as `idx.bin`.
    pub fn with_example() -> Folder {
        let folder = Folder::new();
        folder.write("words.txt", super::EXAMPLE.join("\n") + "\nzip\n");
        folder.write("counts.txt", "lot 9\nlog 8\nhot 7\ncog 6\ndot 1\n");
        folder.index("build words.txt --frequencies counts.txt").is(0, "");
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, gzipped if its name says so.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let mut file = std::fs::File::create(self.path(name)).unwrap();
        if name.ends_with(".gz") {
            flate2::write::GzEncoder::new(file, flate2::Compression::fast())
                .write_all(bytes.as_ref())
        } else {
            file.write_all(bytes.as_ref())
        }
        .unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// `arguments` are cut at spaces.
    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let emulator = EMULATOR.filter(|_| [QUERY, INDEX].contains(&program));
        let mut command = Command::new(emulator.unwrap_or(program));
        command.args(emulator.map(|_| program));
        command
            .current_dir(self.0.path())
            .args(arguments.split(' ').filter(|part| !part.is_empty()));
        command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn query(&self, arguments: &str) -> Ran {
        run(&mut self.command(QUERY, arguments), b"")
    }

    pub fn index(&self, arguments: &str) -> Ran {
        run(&mut self.command(INDEX, arguments), b"")
    }

    /// Runs a Bash script, in which `$INDEX` and `$QUERY` are the commands.
    pub fn shell(&self, script: &str) -> Ran {
        let started = |program| format!("{} {program}", EMULATOR.unwrap_or_default());
        let commands = [("INDEX", started(INDEX)), ("QUERY", started(QUERY))];
        run(self.command("bash", "-c").arg(script).envs(commands), b"")
    }

    /// Builds the list `name`, and checks that it gives `words`, or with `None` that it fails
    /// and writes nothing. Returns the build.
    #[track_caller]
    pub fn builds(&self, name: &str, flags: &str, words: Option<&str>) -> Ran {
        let built = self.index(&format!("build {name} {flags}"));
        built.is(if words.is_some() { 0 } else { 2 }, "");
        match words {
            Some(words) => _ = self.index("export idx.bin --format words").is(0, &lines(words)),
            None => assert!(!self.path("idx.bin").exists()),
        }
        built
    }
}

/// The words with a line end after each.
pub fn lines(words: &str) -> String {
    words.split(' ').map(|word| format!("{word}\n")).collect()
}

pub fn utf16le(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

pub fn run(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

impl Ran {
    #[track_caller]
    pub fn is(&self, code: i32, stdout: &str) -> &Ran {
        assert_eq!((self.code, &*self.stdout), (Some(code), stdout), "stderr: {}", self.stderr);
        self
    }

    /// Checks that standard error holds `text`, in any letter case.
    #[track_caller]
    pub fn says(&self, text: &str) -> &Ran {
        assert!(
            self.stderr.to_lowercase().contains(&text.to_lowercase()),
            "no {text:?} in {self:?}"
        );
        self
    }

    #[track_caller]
    pub fn never_says(&self, text: &str) -> &Ran {
        assert!(!self.stderr.to_lowercase().contains(&text.to_lowercase()), "{text:?} in {self:?}");
        self
    }

    #[track_caller]
    pub fn fails(&self, text: &str) -> &Ran {
        self.is(2, "").says(text)
    }

    /// The first tab-separated cell of each line of output, with spaces between them.
    pub fn first_cells(&self) -> String {
        Vec::from_iter(self.stdout.lines().filter_map(|line| line.split('\t').next())).join(" ")
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}
