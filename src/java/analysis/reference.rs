//! The short reference that F1 opens. Each pair of strings is German and English.

use crate::diagnostic::Text;

pub(crate) struct Chapter {
    pub title: [&'static str; 2],
    pub topics: &'static [Topic],
}

pub(crate) struct Topic {
    /// The words of a program that lead here.
    words: &'static [&'static str],
    pub title: [&'static str; 2],
    /// Code in it stands between backticks. Its first sentence can stand alone.
    pub explanation: [&'static str; 2],
    /// Statements, or a whole program.
    pub example: [&'static str; 2],
}

impl Topic {
    pub(super) fn summary(&self) -> Text {
        let [german, english] =
            self.explanation.map(|text| text.split_inclusive(". ").next().unwrap_or(text).trim_end().to_owned());
        Text { german, english }
    }
}

pub(super) fn position_of(word: &str) -> Option<(usize, usize)> {
    CHAPTERS.iter().enumerate().find_map(|(index, chapter)| {
        Some((index, chapter.topics.iter().position(|topic| topic.words.contains(&word))?))
    })
}

pub(super) fn topic_of(word: &str) -> Option<&'static Topic> {
    position_of(word).map(|(chapter, topic)| &CHAPTERS[chapter].topics[topic])
}

pub(crate) static CHAPTERS: [Chapter; 5] = [
    Chapter {
        title: ["Befehle", "Commands"],
        topics: &[
            Topic {
                words: &["vor", "move"],
                title: ["vor()", "vor(), move()"],
                explanation: [
                    "Der Hamster geht eine Kachel vorwärts. Steht dort eine Mauer, endet das Programm mit einem Fehler.",
                    "The hamster goes one tile forwards. If there is a wall, the program ends with an error.",
                ],
                example: ["if (vornFrei()) {\n    vor();\n}"; 2],
            },
            Topic {
                words: &["linksUm", "turnLeft"],
                title: ["linksUm()", "linksUm(), turnLeft()"],
                explanation: [
                    "Der Hamster dreht sich um eine Vierteldrehung nach links. Dreimal links ist einmal rechts.",
                    "The hamster makes a quarter turn to the left. Three of them make a turn to the right.",
                ],
                example: ["linksUm();\nlinksUm();\nlinksUm();"; 2],
            },
            Topic {
                words: &["nimm", "pickGrain"],
                title: ["nimm()", "nimm(), pickGrain()"],
                explanation: [
                    "Der Hamster nimmt ein Korn von seiner Kachel ins Maul. Liegt dort keines, endet das Programm mit einem Fehler.",
                    "The hamster takes a grain from its tile into its mouth. If there is none, the program ends with an error.",
                ],
                example: ["while (kornDa()) {\n    nimm();\n}"; 2],
            },
            Topic {
                words: &["gib", "putGrain"],
                title: ["gib()", "gib(), putGrain()"],
                explanation: [
                    "Der Hamster legt ein Korn aus dem Maul auf seine Kachel. Ist das Maul leer, endet das Programm mit einem Fehler.",
                    "The hamster puts a grain from its mouth on its tile. If its mouth is empty, the program ends with an error.",
                ],
                example: ["if (!maulLeer()) {\n    gib();\n}"; 2],
            },
            Topic {
                words: &["schreib", "write"],
                title: ["schreib(…)", "schreib(…), write(…)"],
                explanation: [
                    "Zeigt einen Text an. Mit `+` hängst du Zahlen und weitere Texte an.",
                    "Shows a text. With `+` you add numbers and further texts.",
                ],
                example: [
                    "int anzahl = 3;\nschreib(\"Körner: \" + anzahl);",
                    "int count = 3;\nschreib(\"Grains: \" + count);",
                ],
            },
            Topic {
                words: &["liesZahl", "liesZeichenkette", "readNumber", "readString"],
                title: ["liesZahl(…), liesZeichenkette(…)", "liesZahl(…), readNumber(…), readString(…)"],
                explanation: [
                    "Stellt eine Frage und liefert die Antwort als Zahl oder als Text.",
                    "Asks a question and gives the answer as a number or as a text.",
                ],
                example: [
                    "int weite = liesZahl(\"Wie weit?\");\nString name = liesZeichenkette(\"Wer bist du?\");",
                    "int distance = liesZahl(\"How far?\");\nString name = liesZeichenkette(\"Who are you?\");",
                ],
            },
        ],
    },
    Chapter {
        title: ["Fragen", "Questions"],
        topics: &[
            Topic {
                words: &["vornFrei", "frontIsClear"],
                title: ["vornFrei()", "vornFrei(), frontIsClear()"],
                explanation: [
                    "Liefert `true`, wenn vor dem Hamster keine Mauer und nicht der Rand ist.",
                    "Gives `true` if there is neither a wall nor the edge in front of the hamster.",
                ],
                example: ["while (vornFrei()) {\n    vor();\n}"; 2],
            },
            Topic {
                words: &["kornDa", "grainAvailable"],
                title: ["kornDa()", "kornDa(), grainAvailable()"],
                explanation: [
                    "Liefert `true`, wenn auf der Kachel des Hamsters mindestens ein Korn liegt.",
                    "Gives `true` if at least one grain lies on the hamster's tile.",
                ],
                example: ["if (kornDa()) {\n    nimm();\n}"; 2],
            },
            Topic {
                words: &["maulLeer", "mouthEmpty"],
                title: ["maulLeer()", "maulLeer(), mouthEmpty()"],
                explanation: [
                    "Liefert `true`, wenn der Hamster kein Korn im Maul hat.",
                    "Gives `true` if the hamster has no grain in its mouth.",
                ],
                example: ["while (!maulLeer()) {\n    gib();\n}"; 2],
            },
            Topic {
                words: &["true", "false"],
                title: ["!, &&, ||", "!, &&, ||"],
                explanation: [
                    "Eine Bedingung ist wahr (`true`) oder falsch (`false`). `!` heißt „nicht“, `&&` „und“ und `||` „oder“. Zahlen vergleichst du mit `==`, `!=`, `<`, `<=`, `>` und `>=`.",
                    "A condition is `true` or `false`. `!` means \"not\", `&&` \"and\", and `||` \"or\". Numbers are compared with `==`, `!=`, `<`, `<=`, `>` and `>=`.",
                ],
                example: ["while (vornFrei() && !kornDa()) {\n    vor();\n}"; 2],
            },
        ],
    },
    Chapter {
        title: ["Anweisungen", "Statements"],
        topics: &[
            Topic {
                words: &["if", "else"],
                title: ["if, else", "if, else"],
                explanation: [
                    "Führt einen Block nur aus, wenn die Bedingung stimmt. Der Block hinter `else` läuft, wenn sie nicht stimmt, und darf fehlen.",
                    "Runs a block only if the condition holds. The block behind `else` runs if it does not, and may be left out.",
                ],
                example: ["if (vornFrei()) {\n    vor();\n} else {\n    linksUm();\n}"; 2],
            },
            Topic {
                words: &["while"],
                title: ["while", "while"],
                explanation: [
                    "Wiederholt einen Block, solange die Bedingung stimmt. Geprüft wird vor jeder Runde.",
                    "Repeats a block for as long as the condition holds. It is tested before each round.",
                ],
                example: ["while (vornFrei()) {\n    vor();\n}"; 2],
            },
            Topic {
                words: &["do"],
                title: ["do … while", "do … while"],
                explanation: [
                    "Wiederholt einen Block und prüft erst nach jeder Runde. Er läuft also mindestens einmal.",
                    "Repeats a block, and only tests after each round. So it runs at least once.",
                ],
                example: ["do {\n    linksUm();\n} while (!vornFrei());"; 2],
            },
            Topic {
                words: &["for"],
                title: ["for", "for"],
                explanation: [
                    "Wiederholt einen Block und zählt dabei. In den Klammern stehen Start, Bedingung und Schritt.",
                    "Repeats a block and counts along. The parentheses hold the start, the condition and the step.",
                ],
                example: ["for (int i = 0; i < 4; i++) {\n    linksUm();\n}"; 2],
            },
            Topic {
                words: &["break", "continue"],
                title: ["break, continue", "break, continue"],
                explanation: [
                    "`break` verlässt die Schleife sofort, und `continue` beginnt ihre nächste Runde.",
                    "`break` leaves the loop at once, and `continue` begins its next round.",
                ],
                example: ["while (vornFrei()) {\n    if (kornDa()) {\n        break;\n    }\n    vor();\n}"; 2],
            },
            Topic {
                words: &["switch", "case", "default"],
                title: ["switch", "switch"],
                explanation: [
                    "Wählt nach einem Wert einen von mehreren Fällen. `default` nimmt alle übrigen.",
                    "Chooses one of several cases by a value. `default` takes all the others.",
                ],
                example: [
                    "switch (liesZahl(\"1 oder 2?\")) {\n    case 1 -> vor();\n    case 2 -> linksUm();\n    default -> schreib(\"Wie bitte?\");\n}",
                    "switch (liesZahl(\"1 or 2?\")) {\n    case 1 -> vor();\n    case 2 -> linksUm();\n    default -> schreib(\"Pardon?\");\n}",
                ],
            },
            Topic {
                words: &["try", "catch", "finally", "throw", "throws"],
                title: ["try, catch", "try, catch"],
                explanation: [
                    "Fängt einen Fehler ab, statt das Programm zu beenden. Mit `throw` löst du selbst einen aus.",
                    "Catches an error instead of ending the program. With `throw` you raise one yourself.",
                ],
                example: [
                    "try {\n    nimm();\n} catch (KachelLeerException fehler) {\n    schreib(\"Hier liegt nichts.\");\n}",
                    "try {\n    nimm();\n} catch (TileEmptyException error) {\n    schreib(\"There is nothing here.\");\n}",
                ],
            },
        ],
    },
    Chapter {
        title: ["Variablen und Methoden", "Variables and methods"],
        topics: &[
            Topic {
                words: &["int", "long", "double", "boolean", "char", "String", "var", "final"],
                title: ["Variablen", "Variables"],
                explanation: [
                    "Eine Variable merkt sich einen Wert ihres Typs. `int` steht für ganze Zahlen, `double` für Kommazahlen, `boolean` für wahr oder falsch, `char` für ein Zeichen und `String` für Text.",
                    "A variable keeps a value of its type. `int` stands for whole numbers, `double` for decimal numbers, `boolean` for true or false, `char` for one character and `String` for text.",
                ],
                example: [
                    "int schritte = 0;\nwhile (vornFrei()) {\n    vor();\n    schritte = schritte + 1;\n}",
                    "int steps = 0;\nwhile (vornFrei()) {\n    vor();\n    steps = steps + 1;\n}",
                ],
            },
            Topic {
                words: &["length"],
                title: ["Arrays", "Arrays"],
                explanation: [
                    "Ein Array hat eine feste Zahl von Plätzen für Werte eines Typs. Sie zählen von 0 bis `length - 1`.",
                    "An array has a fixed number of places for values of one type. They count from 0 to `length - 1`.",
                ],
                example: [
                    "int[] haufen = {2, 0, 5};\nhaufen[1] = 4;\nfor (int anzahl : haufen) {\n    schreib(\"\" + anzahl);\n}",
                    "int[] heaps = {2, 0, 5};\nheaps[1] = 4;\nfor (int count : heaps) {\n    schreib(\"\" + count);\n}",
                ],
            },
            Topic {
                words: &["void", "main"],
                title: ["Eigene Befehle", "Commands of your own"],
                explanation: [
                    "Eine Methode mit `void` ist ein neuer Befehl, der nichts zurückgibt. In ihren Klammern stehen die Parameter. Das Programm beginnt bei `main`.",
                    "A method with `void` is a new command, which gives nothing back. Its parentheses hold the parameters. The program begins at `main`.",
                ],
                example: [
                    "void main() {\n    drehe(2);\n}\n\nvoid drehe(int anzahl) {\n    for (int i = 0; i < anzahl; i++) {\n        linksUm();\n    }\n}",
                    "void main() {\n    turn(2);\n}\n\nvoid turn(int times) {\n    for (int i = 0; i < times; i++) {\n        linksUm();\n    }\n}",
                ],
            },
            Topic {
                words: &["return"],
                title: ["return", "return"],
                explanation: [
                    "Beendet eine Methode und liefert ihr Ergebnis. Dessen Typ steht vor dem Namen der Methode.",
                    "Ends a method and gives its result. The result's type stands in front of the method's name.",
                ],
                example: [
                    "void main() {\n    if (mauerVorn()) {\n        linksUm();\n    }\n}\n\nboolean mauerVorn() {\n    return !vornFrei();\n}",
                    "void main() {\n    if (wallAhead()) {\n        linksUm();\n    }\n}\n\nboolean wallAhead() {\n    return !vornFrei();\n}",
                ],
            },
        ],
    },
    Chapter {
        title: ["Objekte", "Objects"],
        topics: &[
            Topic {
                words: &["new", "null", "Hamster", "init", "getStandardHamster", "getDefaultHamster"],
                title: ["new, Hamster", "new, Hamster"],
                explanation: [
                    "`new` erzeugt ein Objekt, und eine Variable ohne Objekt ist `null`. Ein Hamster bekommt Reihe, Spalte, Blickrichtung und Körner. In einem objektorientierten Programm steht er vor jedem Befehl.",
                    "`new` makes an object, and a variable without one is `null`. A hamster gets its row, column, direction and grains. In an object-oriented program it stands in front of each command.",
                ],
                example: ["Hamster paul = new Hamster(2, 3, Hamster.OST, 5);\npaul.gib();\nHamster.getStandardHamster().linksUm();";
                    2],
            },
            Topic {
                words: &[
                    "getReihe",
                    "getSpalte",
                    "getBlickrichtung",
                    "getAnzahlKoerner",
                    "getRow",
                    "getColumn",
                    "getDirection",
                    "getNumberOfGrains",
                ],
                title: ["getReihe(), getSpalte(), …", "getReihe(), getRow(), …"],
                explanation: [
                    "Ein Hamster-Objekt kennt seine Reihe, seine Spalte, seine Blickrichtung und die Zahl seiner Körner. Reihen und Spalten zählen von 0 an.",
                    "A hamster object knows its row, its column, its direction and the number of its grains. Rows and columns count from 0.",
                ],
                example: ["Hamster paul = Hamster.getStandardHamster();\nwhile (paul.getBlickrichtung() != Hamster.NORD) {\n    paul.linksUm();\n}";
                    2],
            },
            Topic {
                words: &["Territorium", "Territory", "mauerDa", "wall", "getAnzahlReihen", "getAnzahlSpalten"],
                title: ["Territorium", "Territorium, Territory"],
                explanation: [
                    "Beantwortet Fragen nach dem ganzen Feld: seiner Größe, den Mauern und den Körnern.",
                    "Answers questions about the whole field: its size, the walls and the grains.",
                ],
                example: [
                    "int reihen = Territorium.getAnzahlReihen();\nboolean mauer = Territorium.mauerDa(0, 1);\nint koerner = Territorium.getAnzahlKoerner(0, 1);",
                    "int rows = Territory.getNumberOfRows();\nboolean wall = Territory.wall(0, 1);\nint grains = Territory.getNumberOfGrains(0, 1);",
                ],
            },
            Topic {
                words: &["class", "extends", "super", "this"],
                title: ["class, extends", "class, extends"],
                explanation: [
                    "Eine Klasse ist der Bauplan für Objekte, mit Attributen und Methoden. Mit `extends` erbt sie alles von einer anderen. `this` ist das eigene Objekt, und `super` ruft das Geerbte auf.",
                    "A class is the plan for objects, with fields and methods. With `extends` it inherits all that another has. `this` is the object itself, and `super` calls what is inherited.",
                ],
                example: [
                    "class Dreher extends Hamster {\n    Dreher(int reihe) {\n        super(reihe, 0, Hamster.OST, 0);\n    }\n\n    void kehrt() {\n        this.linksUm();\n        this.linksUm();\n    }\n}\n\nvoid main() {\n    new Dreher(1).kehrt();\n}",
                    "class Turner extends Hamster {\n    Turner(int row) {\n        super(row, 0, Hamster.EAST, 0);\n    }\n\n    void turnRound() {\n        this.linksUm();\n        this.linksUm();\n    }\n}\n\nvoid main() {\n    new Turner(1).turnRound();\n}",
                ],
            },
            Topic {
                words: &["public", "private", "protected", "static"],
                title: ["public, private, static", "public, private, static"],
                explanation: [
                    "`public` darf jeder benutzen, `private` nur die eigene Klasse. Was `static` ist, gehört zur Klasse und nicht zu einem Objekt.",
                    "Anyone may use what is `public`, and only its own class what is `private`. What is `static` belongs to the class and not to an object.",
                ],
                example: [
                    "class Zaehler {\n    private int stand;\n\n    public void zaehle() {\n        stand++;\n    }\n}\n\nvoid main() {\n    new Zaehler().zaehle();\n}",
                    "class Counter {\n    private int value;\n\n    public void count() {\n        value++;\n    }\n}\n\nvoid main() {\n    new Counter().count();\n}",
                ],
            },
            Topic {
                words: &["synchronized", "start", "run", "join"],
                title: ["start(), synchronized", "start(), synchronized"],
                explanation: [
                    "Nach `start()` führt ein Hamster sein `run()` neben den anderen aus. In einen Block mit `synchronized` darf für dasselbe Objekt immer nur einer.",
                    "After `start()` a hamster carries out its `run()` beside the others. For one object, only one at a time may enter a `synchronized` block.",
                ],
                example: [
                    "class Esser extends Hamster {\n    Esser() {\n        super(0, 0, Hamster.OST, 0);\n    }\n\n    public void run() {\n        synchronized (Esser.class) {\n            if (kornDa()) {\n                nimm();\n            }\n        }\n    }\n}\n\nvoid main() {\n    new Esser().start();\n    new Esser().start();\n}",
                    "class Eater extends Hamster {\n    Eater() {\n        super(0, 0, Hamster.EAST, 0);\n    }\n\n    public void run() {\n        synchronized (Eater.class) {\n            if (kornDa()) {\n                nimm();\n            }\n        }\n    }\n}\n\nvoid main() {\n    new Eater().start();\n    new Eater().start();\n}",
                ],
            },
        ],
    },
];
