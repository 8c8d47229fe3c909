//! What the parser says.

crate::diagnostic::catalogue! {
    // Quotes, comments and numbers
    unclosed_comment() {
        "Dieser Kommentar hört nie auf.", "This comment never ends.";
        help "Schreibe `*/` an sein Ende.", "Write `*/` at its end."
    }
    unopened_comment() {
        "Hier endet ein Kommentar, der nicht angefangen hat.", "A comment ends here that has not begun.";
        help "Ein Kommentar beginnt mit `/*` und endet schon beim ersten `*/`.",
            "A comment begins with `/*` and ends at the very first `*/`."
    }
    not_a_comment() {
        "Das ist kein Java. Soll es ein Kommentar sein?", "This is not Java. Is it meant as a comment?";
        help "Ein Kommentar beginnt mit `//`.", "A comment begins with `//`."
    }
    line_numbers() {
        "Die Zeilennummern sind beim Kopieren mitgekommen und gehören nicht zum Programm.",
        "The line numbers came along with the copied code and are not part of the program.";
        help "Lösche die Zahl am Anfang jeder Zeile.", "Delete the number at the start of each line."
    }
    code_fence() {
        "Diese Zeile ist beim Kopieren mitgekommen und gehört nicht zum Programm.",
        "This line came along with the copied code and is not part of the program.";
        help "Lösche sie.", "Delete it."
    }
    conflict_marker(marker) {
        "`{marker}` ist kein Java: Hier hat Git zwei Fassungen nebeneinander stehen lassen.",
        "`{marker}` is not Java: Git has left two versions side by side here.";
        help "Behalte eine Fassung. Lösche die andere und die Zeilen mit `<<<<<<<`, `=======` und `>>>>>>>`.",
            "Keep one version. Delete the other, and the lines with `<<<<<<<`, `=======` and `>>>>>>>`."
    }
    text_without_quotes() {
        "Ein Text steht in Anführungszeichen.", "A text stands in quotation marks.";
        help "Schreibe `\"` davor und dahinter.", "Write `\"` in front of it and behind it."
    }
    unclosed_quote(quote) {
        "Dieser Text hört nicht auf: An seinem Ende fehlt `{quote}`.", "This text does not end: its closing `{quote}` is missing.";
        help "Schließe ihn in derselben Zeile mit `{quote}`.", "Close it with `{quote}` in the same line."
    }
    unpaired_quote(quote) {
        "In dieser Zeile fehlt ein `{quote}`, oder eines ist zu viel.", "This line lacks a `{quote}`, or has one too many.";
        help "Jeder Text beginnt und endet mit `\"`, etwa `\"Hallo\"`.", "Every text begins and ends with `\"`, as in `\"Hello\"`."
    }
    text_over_lines() {
        "Ein Text muss in der Zeile enden, in der er beginnt.", "A text must end in the line in which it begins.";
        help "Schließe ihn mit `\"` und hänge den Rest mit `+ \"…\"` an.", "Close it with `\"` and add the rest with `+ \"…\"`."
    }
    unclosed_text_block() {
        "Dieser Textblock hört nie auf.", "This text block never ends.";
        help "Schreibe `\"\"\"` an sein Ende.", "Write `\"\"\"` at its end."
    }
    typographic_quotes(quote) {
        "Diese Anführungszeichen stammen aus einem Schreibprogramm. Java kennt nur gerade.",
        "These quotation marks come from a word processor. Java knows only straight ones.";
        help "Tippe sie neu als `{quote}`.", "Type them anew as `{quote}`."
    }
    text_in_single_quotes() {
        "Zwischen `'` und `'` steht immer genau ein Zeichen.", "Between `'` and `'` there is always exactly one character.";
        help "Ein Text steht zwischen `\"` und `\"`.", "A text stands between `\"` and `\"`."
    }
    unknown_escape(escape) {
        "`{escape}` hat in einem Text keine Bedeutung.", "`{escape}` has no meaning in a text.";
        help "Für einen einzelnen `\\` schreibst du `\\\\`.", "For a single `\\`, write `\\\\`."
    }
    stray_character(character, code) {
        "Das Zeichen `{character}` ({code}) gibt es in Java nicht.", "Java has no use for the character `{character}` ({code}).";
        help "Lösche es.", "Delete it."
    }
    not_a_number(text) {
        "`{text}` ist weder eine Zahl noch ein Name.", "`{text}` is neither a number nor a name.";
        help "Ein Name darf nicht mit einer Ziffer beginnen, und zum Malnehmen brauchst du `*`.",
            "A name cannot begin with a digit, and to multiply you need `*`."
    }
    leading_zero(number) {
        "`{number}` beginnt mit einer Null. Dann erlaubt Java nur die Ziffern 0 bis 7.",
        "`{number}` begins with a zero. Java then allows only the digits 0 to 7.";
        help "Lass die Null weg.", "Leave out the zero."
    }
    number_too_large_for_int(number) {
        "`{number}` ist zu groß für `int`, das nur bis 2147483647 reicht.", "`{number}` is too large for `int`, which ends at 2147483647.";
        help "Größere Zahlen haben den Typ `long` und enden auf `L`, etwa `3000000000L`.",
            "Larger numbers have the type `long` and end in `L`, as in `3000000000L`."
    }
    number_out_of_range(number, ty) {
        "`{number}` passt nicht in den Typ `{ty}`.", "`{number}` does not fit into the type `{ty}`."
    }
    decimal_comma() {
        "Kommazahlen schreibt man in Java mit Punkt.", "Java writes decimal numbers with a point.";
        help "Schreibe `.` statt `,`.", "Write `.` instead of `,`."
    }

    // Braces
    missing_closing_brace(line) {
        "Zu dieser `{{` fehlt die schließende `}}`.", "This `{{` has no closing `}}`.";
        help "Die `}}` gehört wohl hinter Zeile {line}.", "The `}}` probably belongs after line {line}."
    }
    missing_opening_brace() {
        "Hier fehlt eine öffnende `{{`.", "An opening `{{` is missing here.";
        help "Ein Block beginnt mit `{{` und endet mit `}}`.", "A block begins with `{{` and ends with `}}`."
    }
    extra_closing_brace() {
        "Diese `}}` ist zu viel: Zu ihr gehört keine `{{`.", "This `}}` is one too many: no `{{` belongs to it.";
        help "Lösche sie.", "Delete it."
    }

    // Single signs and words
    missing_semicolon() {
        "Hier fehlt ein `;`.", "A `;` is missing here.";
        help "Jede Anweisung endet mit einem Semikolon.", "Every statement ends with a semicolon."
    }
    missing_token(token) {
        "Hier fehlt `{token}`.", "`{token}` is missing here.";
        help "Füge `{token}` ein.", "Insert `{token}`."
    }
    missing_parentheses(name) {
        "Hinter `{name}` fehlen die runden Klammern.", "The parentheses behind `{name}` are missing.";
        help "Schreibe `{name}()`, auch wenn nichts darin steht.", "Write `{name}()`, even with nothing between them."
    }
    missing_name(previous) {
        "Hinter `{previous}` fehlt ein Name.", "A name is missing after `{previous}`.";
        help "Ein Name beginnt mit einem Buchstaben, etwa `anzahl`.", "A name begins with a letter, as in `count`."
    }
    missing_type() {
        "Hier fehlt ein Typ.", "A type is missing here.";
        help "Typen sind zum Beispiel `int`, `boolean`, `String` und `Hamster`.", "Types are for example `int`, `boolean`, `String` and `Hamster`."
    }
    missing_value(previous) {
        "Hinter `{previous}` fehlt ein Wert.", "A value is missing after `{previous}`.";
        help "Das kann eine Zahl sein, eine Variable oder ein Aufruf wie `vornFrei()`.",
            "That can be a number, a variable or a call such as `vornFrei()`."
    }
    missing_operator(left, right) {
        "Zwischen `{left}` und `{right}` fehlt etwas.", "Something is missing between `{left}` and `{right}`.";
        help "Zwischen zwei Werte gehört ein Komma oder ein Zeichen wie `+`, `==` oder `&&`.",
            "Two values need a comma between them, or a sign such as `+`, `==` or `&&`."
    }
    missing_plus() {
        "Hier fehlt ein `+`, das den Text mit dem Rest verbindet.", "A `+` is missing here to join the text to the rest.";
        help "Füge `+` ein. Ein Anführungszeichen mitten im Text schreibst du als `\\\"`.",
            "Insert `+`. For a quotation mark inside a text, write `\\\"`."
    }
    extra_token(token) {
        "`{token}` ist hier zu viel.", "This `{token}` is one too many.";
        help "Lösche es.", "Delete it."
    }
    wrong_token(found, meant) {
        "Hier steht `{found}`, aber Java braucht `{meant}`.", "This is `{found}`, but Java needs `{meant}`.";
        help "Schreibe `{meant}`.", "Write `{meant}`."
    }
    wrong_order(first, second) {
        "`{first}` und `{second}` sind vertauscht.", "`{first}` and `{second}` are the wrong way round.";
        help "Schreibe erst `{second}`, dann `{first}`.", "Write `{second}` first, then `{first}`."
    }
    unexpected_token(found) {
        "`{found}` passt nicht an diese Stelle.", "`{found}` does not fit here.";
        help "Sieh nach, ob kurz davor etwas fehlt oder zu viel ist.", "See whether something just before it is missing or extra."
    }
    unexpected_end() {
        "Das Programm hört hier mittendrin auf.", "The program breaks off here."
    }
    capitalised_keyword(word, keyword) {
        "`{word}` muss klein geschrieben werden.", "`{word}` must be written in small letters.";
        help "Schreibe `{keyword}`. Java unterscheidet große und kleine Buchstaben.",
            "Write `{keyword}`. Java tells capital letters from small ones."
    }
    misspelt_keyword(word, keyword) {
        "`{word}` kennt Java nicht. Meinst du `{keyword}`?", "Java does not know `{word}`. Do you mean `{keyword}`?";
        help "Schreibe `{keyword}`.", "Write `{keyword}`."
    }
    unfinished_keyword(word, keyword, shape) {
        "`{word}` ist erst der Anfang eines Wortes. Meinst du `{keyword}`?", "`{word}` is only the start of a word. Do you mean `{keyword}`?";
        help "Ausgeschrieben sieht das so aus: `{shape}`", "Written out, it looks like this: `{shape}`"
    }
    foreign_word(word, java) {
        "`{word}` gibt es in Java nicht.", "Java has no `{word}`.";
        help "Schreibe dafür `{java}`.", "Write `{java}` instead."
    }
    keyword_as_name(keyword) {
        "`{keyword}` ist ein Wort von Java und kann kein Name sein.", "`{keyword}` is one of Java's own words and cannot be a name.";
        help "Wähle einen anderen Namen.", "Choose another name."
    }
    hyphen_in_name(name) {
        "Ein Name darf keinen Bindestrich enthalten.", "A name cannot contain a hyphen.";
        help "Schreibe ihn zusammen: `{name}`.", "Write it as one word: `{name}`."
    }
    space_after_void(name) {
        "Zwischen `void` und `{name}` fehlt ein Leerzeichen.", "A space is missing between `void` and `{name}`.";
        help "Schreibe `void {name}`.", "Write `void {name}`."
    }
    missing_space(first, second) {
        "Zwischen `{first}` und `{second}` fehlt ein Leerzeichen.", "A space is missing between `{first}` and `{second}`.";
        help "Schreibe `{first} {second}`.", "Write `{first} {second}`."
    }
    extra_space() {
        "Dieses Leerzeichen trennt, was zusammengehört.", "This space parts what belongs together.";
        help "Lösche es.", "Delete it."
    }
    power_operator(sign) {
        "`{sign}` rechnet in Java keine Potenz.", "In Java, `{sign}` does not raise to a power.";
        help "Schreibe `a * a` für ein Quadrat, und sonst `Math.pow(a, b)`.", "Write `a * a` for a square, and otherwise `Math.pow(a, b)`."
    }
    space_in_name(name) {
        "Ein Name darf kein Leerzeichen enthalten.", "A name cannot contain a space.";
        help "Schreibe ihn zusammen: `{name}`.", "Write it as one word: `{name}`."
    }

    // Calls and methods
    call_incomplete(name) {
        "Hinter `{name}` fehlt `();`.", "`();` is missing after `{name}`.";
        help "Einen Befehl schreibst du so: `{name}();`", "A command is written like this: `{name}();`"
    }
    arguments_without_parentheses(name) {
        "Was `{name}` bekommt, gehört in runde Klammern.", "What `{name}` is given belongs in parentheses.";
        help "Schreibe `{name}(…);`", "Write `{name}(…);`"
    }
    type_in_call(ty) {
        "Beim Aufrufen einer Methode schreibt man keinen Typ.", "No type is written when a method is called.";
        help "Lass `{ty}` weg. Es steht nur dort, wo die Methode definiert wird.", "Leave out `{ty}`. It only stands where the method is defined."
    }
    parameter_without_type(name) {
        "Der Parameter `{name}` braucht einen Typ.", "The parameter `{name}` needs a type.";
        help "Schreibe den Typ davor, für ganze Zahlen `int {name}`.", "Write the type in front: `int {name}` for whole numbers."
    }
    second_superclass() {
        "Eine Klasse kann nur von einer einzigen Klasse erben.", "A class can inherit from only one class.";
        help "Interfaces stehen dahinter, nach dem Wort `implements`.", "Interfaces follow it, after the word `implements`."
    }
    varargs_not_last() {
        "Ein Parameter mit `...` muss der letzte sein.", "A parameter with `...` must be the last one."
    }
    semicolon_before_body() {
        "Dieses `;` trennt die Methode von ihren Anweisungen.", "This `;` cuts the method off from its statements.";
        help "Lösche das `;` vor der `{{`.", "Delete the `;` in front of the `{{`."
    }

    // Things in the wrong place
    method_inside_method(name) {
        "Die Methode `{name}` steht in einer anderen Methode.", "The method `{name}` stands inside another method.";
        help "Methoden stehen nacheinander. Verschiebe `{name}` hinter die `}}` der äußeren Methode.",
            "Methods stand one after another. Move `{name}` behind the outer method's `}}`."
    }
    statement_outside_method() {
        "Diese Anweisung steht außerhalb jeder Methode.", "This statement stands outside every method.";
        help "Anweisungen gehören zwischen die Klammern einer Methode, etwa `void main() {{ … }}`.",
            "Statements belong between the braces of a method, such as `void main() {{ … }}`."
    }
    member_outside_class() {
        "Das steht außerhalb jeder Klasse.", "This stands outside every class.";
        help "In einer Klassendatei gehören Methoden und Attribute zwischen die Klammern von `class Name {{ … }}`.",
            "In a class file, methods and fields belong between the braces of `class Name {{ … }}`."
    }
    import_too_late(keyword) {
        "`{keyword}` muss ganz oben in der Datei stehen.", "`{keyword}` must stand at the very top of the file.";
        help "Verschiebe die Zeile vor alle Methoden, Variablen und Klassen.", "Move the line in front of all methods, variables and classes."
    }
    modifier_on_local(modifier) {
        "`{modifier}` ist innerhalb einer Methode nicht erlaubt.", "`{modifier}` is not allowed inside a method.";
        help "Lass `{modifier}` weg, oder verschiebe die Zeile vor die Methode.", "Leave out `{modifier}`, or move the line in front of the method."
    }
    lone_declaration() {
        "Eine neue Variable kann nicht die einzige Anweisung hinter `if`, `else` oder einer Schleife sein.",
        "A new variable cannot be the only statement after `if`, `else` or a loop.";
        help "Setze `{{` und `}}` darum. Wenn es die Variable schon gibt, lass den Typ weg.",
            "Put `{{` and `}}` around it. If the variable exists already, leave out the type."
    }
    lone_keyword(keyword, owner) {
        "Zu diesem `{keyword}` gibt es kein `{owner}`.", "This `{keyword}` has no `{owner}`.";
        help "Prüfe die Klammern `{{` und `}}` davor.", "Check the braces `{{` and `}}` in front of it."
    }

    // Conditions, loops and the other statements
    condition_without_parentheses(keyword) {
        "Die ganze Bedingung hinter `{keyword}` gehört in runde Klammern.", "The whole condition after `{keyword}` belongs in parentheses.";
        help "Schreibe `{keyword} (…)`.", "Write `{keyword} (…)`."
    }
    missing_condition(keyword) {
        "Hinter `{keyword}` fehlt die Bedingung.", "The condition after `{keyword}` is missing.";
        help "Sie steht in runden Klammern, etwa `{keyword} (vornFrei())`.", "It stands in parentheses, as in `{keyword} (vornFrei())`."
    }
    condition_without_keyword() {
        "Vor dieser Bedingung fehlt `if` oder `while`.", "`if` or `while` is missing in front of this condition.";
        help "Mit `if` läuft der Block höchstens einmal, mit `while` immer wieder.",
            "With `if` the block runs once at most, with `while` again and again."
    }
    unknown_header(word) {
        "`{word}` gibt es in Java nicht als Schleife oder Verzweigung.", "Java has no loop or branch called `{word}`.";
        help "Es gibt `if (…)`, `while (…)` und, für drei Wiederholungen, `for (int i = 0; i < 3; i++)`.",
            "There are `if (…)`, `while (…)` and, for three rounds, `for (int i = 0; i < 3; i++)`."
    }
    else_with_condition() {
        "`else` hat keine eigene Bedingung.", "`else` has no condition of its own.";
        help "Schreibe `else if (…)`, oder lass die Bedingung weg.", "Write `else if (…)`, or leave out the condition."
    }
    else_without_if() {
        "Zu diesem `else` gibt es kein `if`.", "This `else` has no `if`.";
        help "`else` steht direkt hinter der `}}` seines `if`, und jedes `if` hat höchstens eines.",
            "An `else` stands directly behind the `}}` of its `if`, and each `if` has one at most."
    }
    semicolon_after_if() {
        "Dieses `;` beendet das `if`, bevor es etwas tut.", "This `;` ends the `if` before it does anything.";
        help "Lösche das `;` hinter der Bedingung.", "Delete the `;` behind the condition."
    }
    semicolon_before_else() {
        "Dieses `;` trennt das `else` von seinem `if`.", "This `;` cuts the `else` off from its `if`.";
        help "Lösche das `;`.", "Delete the `;`."
    }
    if_needs_braces() {
        "Zwischen `if` und `else` stehen mehrere Anweisungen ohne Klammern.", "Several statements stand between `if` and `else` without braces.";
        help "Fasse sie mit `{{` und `}}` zu einem Block zusammen.", "Make them one block with `{{` and `}}`."
    }
    for_needs_three_parts() {
        "Eine `for`-Schleife braucht drei Teile, getrennt durch `;`.", "A `for` loop needs three parts, separated by `;`.";
        help "Start, Bedingung und Schritt: `for (int i = 0; i < 5; i++)`", "Start, condition and step: `for (int i = 0; i < 5; i++)`"
    }
    do_without_while() {
        "Am Ende dieser `do`-Schleife fehlt `while`.", "`while` is missing at the end of this `do` loop.";
        help "Schreibe `do {{ … }} while (…);`", "Write `do {{ … }} while (…);`"
    }
    try_without_catch() {
        "Hinter diesem `try`-Block fehlt `catch` oder `finally`.", "`catch` or `finally` is missing after this `try` block.";
        help "Schreibe zum Beispiel `catch (Exception e) {{ … }}` dahinter.", "Write for example `catch (Exception e) {{ … }}` behind it."
    }
    statement_without_case() {
        "Diese Anweisung gehört zu keinem `case`.", "This statement belongs to no `case`.";
        help "Schreibe `case …:` davor. Mehrere Anweisungen hinter `->` brauchen `{{` und `}}`.",
            "Write `case …:` in front of it. Several statements after `->` need `{{` and `}}`."
    }
    mixed_cases() {
        "Dieses `switch` mischt Fälle mit `:` und mit `->`.", "This `switch` mixes cases with `:` and with `->`.";
        help "Schreibe alle Fälle auf dieselbe Art.", "Write all cases in the same way."
    }

    // Arrays
    array_without_length() {
        "Dem neuen Array fehlt die Länge.", "The new array has no length.";
        help "Schreibe sie in die Klammern, etwa `new int[5]`.", "Write it between the brackets, as in `new int[5]`."
    }
    array_with_length_and_values() {
        "Ein neues Array bekommt entweder eine Länge oder seine Werte.", "A new array gets either a length or its values.";
        help "Lass die Länge weg: `new int[] {{1, 2, 3}}`", "Leave out the length: `new int[] {{1, 2, 3}}`"
    }
    length_in_array_type() {
        "Die Länge eines Arrays steht nicht im Typ, sondern hinter `new`.", "An array's length does not stand in its type, but after `new`.";
        help "Schreibe zum Beispiel `int[] zahlen = new int[5];`", "Write for example `int[] numbers = new int[5];`"
    }
    empty_brackets(name) {
        "Leere eckige Klammern stehen nur dort, wo ein Array angelegt wird.", "Empty square brackets only stand where an array is declared.";
        help "Das ganze Array heißt einfach `{name}`, ein einzelnes Element etwa `{name}[0]`.",
            "The whole array is simply `{name}`, and one element is for example `{name}[0]`."
    }
    array_values_without_new() {
        "Eine Liste in `{{ … }}` allein geht nur beim Anlegen der Variablen.",
        "A bare list in `{{ … }}` only works where the variable is declared.";
        help "Schreibe `new` und den Typ davor, etwa `new int[] {{1, 2}}`.",
            "Write `new` and the type in front, as in `new int[] {{1, 2}}`."
    }
    array_values_in_brackets() {
        "Die Werte eines Arrays stehen in geschweiften Klammern.", "An array's values stand in braces.";
        help "Schreibe `{{` und `}}`.", "Write `{{` and `}}`."
    }

    // Limits
    nested_too_deeply(levels) {
        "Das ist zu tief verschachtelt. Die Grenze liegt bei etwa {levels} Ebenen.", "This is nested too deeply. The limit is about {levels} levels.";
        help "Verteile es auf mehrere Methoden oder Variablen.", "Spread it over several methods or variables."
    }
    program_too_large(mebibytes) {
        "Das Programm ist zu groß: Zum Übersetzen bräuchte es mehr als {mebibytes} MiB Speicher.",
        "The program is too large: compiling it would take more than {mebibytes} MiB of memory.";
        help "Schreibe, was sich wiederholt, als Schleife oder Methode.", "Write what repeats itself as a loop or a method."
    }
    chain_too_long(links) {
        "Diese Kette ist zu lang. Die Grenze liegt bei etwa {links} Gliedern.", "This chain is too long. The limit is about {links} links.";
        help "Verteile sie auf mehrere Anweisungen.", "Spread it over several statements."
    }

    // Warnings
    empty_body(keyword) {
        "Dieses `;` beendet das `{keyword}`. Was danach kommt, gehört nicht mehr dazu.",
        "This `;` ends the `{keyword}`. What follows does not belong to it.";
        help "Lösche das `;`.", "Delete the `;`."
    }
    empty_block(keyword) {
        "Dieses `{keyword}` tut nichts: Zwischen `{{` und `}}` steht keine Anweisung.",
        "This `{keyword}` does nothing: there is no statement between `{{` and `}}`.";
        help "Schreibe hinein, was der Hamster tun soll.", "Write into it what the hamster is to do."
    }
    misleading_indentation(keyword) {
        "Das ist eingerückt, als gehörte es zum `{keyword}`. Es gehört aber nicht dazu.",
        "This is indented as if it belonged to the `{keyword}`, but it does not.";
        help "Ohne Klammern gilt `{keyword}` nur für eine Anweisung. Setze `{{` und `}}` um alle, die dazugehören.",
            "Without braces, `{keyword}` governs only one statement. Put `{{` and `}}` around all that belong to it."
    }
    dangling_else() {
        "Dieses `else` steht unter dem äußeren `if`, gehört aber zum inneren.", "This `else` stands under the outer `if`, but belongs to the inner one.";
        help "Setze `{{` und `}}` um das innere `if`.", "Put `{{` and `}}` around the inner `if`."
    }
    unusual_space() {
        "Hier steht ein besonderes Leerzeichen, wie es beim Kopieren entsteht. Der Hamster-Simulator nimmt es nicht an.",
        "This is a special space, as copying brings them along. The Hamster-Simulator does not accept it.";
        help "Ersetze solche Zeichen durch normale Leerzeichen.", "Replace such characters with ordinary spaces."
    }
    comment_on_last_line() {
        "Der Hamster-Simulator nimmt keinen `//`-Kommentar in der letzten Zeile an.",
        "The Hamster-Simulator does not accept a `//` comment in the last line.";
        help "Beginne dahinter eine neue Zeile.", "Start a new line behind it."
    }
}
