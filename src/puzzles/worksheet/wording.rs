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
    /// The moves `change`, `add-remove` and `anagram`, and what joins them.
    pub rules: [&'static str; 3],
    pub or: &'static str,
    /// What to do on one rung.
    pub change: &'static str,
    pub change_numbered: &'static str,
    pub add: &'static str,
    pub remove: &'static str,
    pub rearrange: &'static str,
    pub ordinals: [&'static str; 6],
    pub last: &'static str,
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
    rules: ["change one letter", "add or remove one letter", "rearrange the letters"],
    or: ", or ",
    change: "Change the {} letter",
    change_numbered: "Change letter {}",
    add: "Add a letter",
    remove: "Remove a letter",
    rearrange: "Rearrange the letters",
    ordinals: ["first", "second", "third", "fourth", "fifth", "sixth"],
    last: "last",
};

const ENGLISH_BY_SOUND: Wording = Wording {
    rules: ["change one sound", "add or remove one sound", "rearrange the sounds"],
    change: "Change the {} sound",
    change_numbered: "Change sound {}",
    add: "Add a sound",
    remove: "Remove a sound",
    rearrange: "Rearrange the sounds",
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
    rules: ["change une lettre", "ajoute ou enlève une lettre", "mélange les lettres"],
    or: ", ou ",
    change: "Change la {} lettre",
    change_numbered: "Change la lettre n° {}",
    add: "Ajoute une lettre",
    remove: "Enlève une lettre",
    rearrange: "Mélange les lettres",
    ordinals: ["première", "deuxième", "troisième", "quatrième", "cinquième", "sixième"],
    last: "dernière",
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
    ],
    or: " oder ",
    change: "Ändere den {} Buchstaben",
    change_numbered: "Ändere den {}. Buchstaben",
    add: "Ergänze einen Buchstaben",
    remove: "Streiche einen Buchstaben",
    rearrange: "Stelle die Buchstaben um",
    ordinals: ["ersten", "zweiten", "dritten", "vierten", "fünften", "sechsten"],
    last: "letzten",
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
    rules: ["cambia una letra", "añade o quita una letra", "reordena las letras"],
    or: ", o ",
    change: "Cambia la {} letra",
    change_numbered: "Cambia la letra n.º {}",
    add: "Añade una letra",
    remove: "Quita una letra",
    rearrange: "Reordena las letras",
    ordinals: ["primera", "segunda", "tercera", "cuarta", "quinta", "sexta"],
    last: "última",
};
