//! Names that are unknown, out of reach, or not offered.

crate::diagnostic::catalogue! {
    unknown_variable(name) {
        "Eine Variable `{name}` gibt es hier nicht.", "There is no variable `{name}` here.";
        help "Lege sie vorher mit ihrem Typ an, etwa so: `int {name} = 0;`", "Declare it first with its type, like this: `int {name} = 0;`"
    }
    variable_out_of_scope(name) {
        "Die Variable `{name}` gibt es an dieser Stelle nicht.", "The variable `{name}` does not exist at this point.";
        help "Eine Variable lebt nur in dem Block `{{ … }}`, in dem sie angelegt wird. Lege sie weiter außen an, oder gib sie als Parameter weiter.",
            "A variable lives only in the block `{{ … }}` that declares it. Declare it further out, or pass it on as a parameter."
    }
    unknown_method(name) {
        "Einen Befehl `{name}()` gibt es nicht.", "There is no command `{name}()`.";
        help "Prüfe die Schreibweise, oder schreibe ihn selbst: `void {name}() {{ … }}`", "Check the spelling, or write it yourself: `void {name}() {{ … }}`"
    }
    unknown_member(class, name) { "`{class}` hat kein `{name}`.", "`{class}` has no `{name}`." }
    member_of_subclass(class, name, subclass) {
        "`{class}` hat kein `{name}`; das hat nur `{subclass}`.", "`{class}` has no `{name}`; only `{subclass}` has.";
        help "Es zählt der Typ der Variablen, nicht das Objekt darin. Gib ihr den Typ `{subclass}`, oder wandle um: `(({subclass}) …).{name}`",
            "What counts is the variable's type, not the object in it. Give it the type `{subclass}`, or cast: `(({subclass}) …).{name}`"
    }
    unknown_class(name) {
        "Einen Typ `{name}` gibt es nicht.", "There is no type `{name}`.";
        help "Prüfe die Schreibweise. Eine eigene Klasse steht im Programm selbst oder in einer Datei im selben Ordner.",
            "Check the spelling. A class of your own stands in the program itself or in a file in the same folder."
    }
    unknown_class_in_package(name, package) { "In `{package}` gibt es keine Klasse `{name}`.", "There is no class `{name}` in `{package}`." }
    unknown_package(name) {
        "Ein Paket `{name}` gibt es nicht.", "There is no package `{name}`.";
        help "Ein Paket ist ein Ordner neben dem Programm, in einem Ordner darüber oder unter `--classpath`.",
            "A package is a folder beside the program, in a folder above it, or under `--classpath`."
    }
    class_file_unmarked(name, file) {
        "Die Klasse `{name}` steht in `{file}`, aber diese Datei gilt als Programm.", "The class `{name}` is in `{file}`, but that file counts as a program.";
        help "Eine Datei mit einer Klasse muss mit `/*class*/` beginnen.", "A file that holds a class has to begin with `/*class*/`."
    }
    class_in_two_files(name, used, other) {
        "Die Klasse `{name}` steht in `{used}` und noch einmal in `{other}`. Benutzt wird die aus `{used}`.",
        "The class `{name}` is in `{used}` and again in `{other}`. The one in `{used}` is used.";
        help "Lösche die alte Fassung, oder gib ihr einen anderen Namen.", "Delete the old version, or give it another name."
    }
    package_line_missing(name, file, package) {
        "Die Klasse `{name}` steht in `{file}`, gehört dort aber nicht zum Paket `{package}`.",
        "The class `{name}` is in `{file}`, but does not belong to the package `{package}` there.";
        help "Die erste Anweisung in `{file}` muss `package {package};` sein.", "The first statement of `{file}` has to be `package {package};`."
    }
    missing_import(name, full_name) {
        "`{name}` muss erst importiert werden.", "`{name}` has to be imported first.";
        help "Schreibe an den Anfang: `import {full_name};`", "Write this at the top: `import {full_name};`"
    }
    ambiguous_class(name, first, second) {
        "`{name}` kann `{first}` oder `{second}` sein.", "`{name}` could be `{first}` or `{second}`.";
        help "Importiere die gemeinte Klasse einzeln, etwa: `import {second};`", "Import the one that you mean by name, such as: `import {second};`"
    }
    missing_parentheses(name) {
        "Hinter `{name}` fehlen die runden Klammern.", "The round brackets are missing behind `{name}`.";
        help "Ein Befehl wird immer mit Klammern aufgerufen: `{name}()`", "A command is always called with brackets: `{name}()`"
    }
    missing_new(name) {
        "`{name}` ist eine Klasse und kein Befehl.", "`{name}` is a class, not a command.";
        help "Ein neues Objekt entsteht mit `new {name}(…)`.", "A new object is made with `new {name}(…)`."
    }
    not_a_method(name) {
        "`{name}` ist eine Variable und kein Befehl.", "`{name}` is a variable, not a command.";
        help "Lass die runden Klammern weg.", "Leave out the round brackets."
    }
    not_a_class(name) { "`{name}` ist keine Klasse.", "`{name}` is not a class." }
    class_as_value(name) {
        "`{name}` ist ein Typ. Hier wird ein Wert gebraucht.", "`{name}` is a type. A value is needed here.";
        help "Nimm eine Variable, oder erzeuge ein Objekt mit `new {name}(…)`.", "Use a variable, or make an object with `new {name}(…)`."
    }
    no_turn_right(name, left) {
        "`{name}()` kann der Hamster nicht von sich aus.", "The hamster does not know `{name}()` by itself.";
        help "Bring es ihm bei. Schreibe außerhalb von `main`:\n\nvoid {name}() {{\n    {left}();\n    {left}();\n    {left}();\n}}",
            "Teach it. Write this outside `main`:\n\nvoid {name}() {{\n    {left}();\n    {left}();\n    {left}();\n}}"
    }
    no_turn_right_on_object(name, left) {
        "`{name}()` kann dieser Hamster nicht.", "This hamster does not know `{name}()`.";
        help "Rufe dreimal `{left}()` auf, oder schreibe `{name}()` in eine eigene Klasse mit `extends Hamster`.",
            "Call `{left}()` three times, or write `{name}()` in a class of your own with `extends Hamster`."
    }
    command_without_hamster(name) {
        "Hier fehlt der Hamster, der `{name}()` ausführen soll.", "This does not say which hamster is to do `{name}()`.";
        help "In einem objektorientierten Programm steht der Hamster vor dem Befehl: `paul.{name}()`",
            "In an object-oriented program the hamster stands in front of the command: `paul.{name}()`"
    }
    array_length_called() {
        "Die Länge eines Arrays ist kein Befehl.", "The length of an array is not a command.";
        help "Schreibe `length` ohne Klammern.", "Write `length` without brackets."
    }
    primitive_has_no_members(ty) {
        "Hinter einem Wert vom Typ `{ty}` kann kein Punkt stehen.", "A value of type `{ty}` cannot be followed by a dot.";
        help "Nur Objekte haben Methoden. Zahlen vergleichst du mit `==`.", "Only objects have methods. Numbers are compared with `==`."
    }
    used_before_declaration(name) {
        "`{name}` wird benutzt, bevor es seinen Wert bekommt.", "`{name}` is used before it gets its value.";
        help "Lege `{name}` weiter oben an.", "Declare `{name}` further up."
    }
    enum_static_in_constructor(name) {
        "`{name}` hat noch keinen Wert, wenn die Konstanten des `enum` entstehen.", "`{name}` has no value yet when the constants of the `enum` are made.";
        help "Erledige das in einem Block `static {{ … }}`.", "Do this in a block `static {{ … }}`."
    }
    needs_object(name) {
        "`{name}` gehört zu einem Objekt, aber hier ist alles `static`.", "`{name}` belongs to an object, but this code is `static`.";
        help "Entferne das `static` von der Methode oder Klasse, in der das steht, oder nenne ein Objekt.",
            "Remove the `static` from the method or class in which this stands, or name an object."
    }
    instance_member_on_class(name, class) {
        "`{name}` gehört zu einem einzelnen Objekt, nicht zur Klasse `{class}`.", "`{name}` belongs to one object, not to the class `{class}`.";
        help "Schreibe vor den Punkt eine Variable vom Typ `{class}`.", "Put a variable of type `{class}` in front of the dot."
    }
    interface_static_on_object(name, class) {
        "`{name}()` gehört zum Interface `{class}`, nicht zu einem Objekt.", "`{name}()` belongs to the interface `{class}`, not to an object.";
        help "Schreibe `{class}.{name}(…)`.", "Write `{class}.{name}(…)`."
    }
    type_variable_in_static(name) {
        "Der Typ `{name}` gehört zu einem Objekt, aber hier ist alles `static`.", "The type `{name}` belongs to an object, but this code is `static`.";
        help "Entferne `static`, oder gib der Methode ein eigenes `<{name}>`.", "Remove `static`, or give the method a `<{name}>` of its own."
    }
    object_not_ready(name) {
        "`{name}` kann erst nach `super(…)` oder `this(…)` benutzt werden.", "`{name}` can only be used after `super(…)` or `this(…)`.";
        help "Bis dahin ist das Objekt nicht fertig. Nimm einen Parameter.", "Until then the object is not ready. Use a parameter."
    }
    not_enclosing(class) { "Diese Stelle liegt nicht in der Klasse `{class}`.", "This place is not inside the class `{class}`." }
    inner_class_in_static(class) {
        "Ein `{class}` kann hier nicht erzeugt werden, weil diese Stelle `static` ist.", "A `{class}` cannot be made here, because this code is `static`.";
        help "Schreibe `static class {class}`, oder entferne hier das `static`.", "Write `static class {class}`, or remove the `static` here."
    }
    needs_outer_object(class, outer) {
        "Jedes `{class}` gehört zu einem `{outer}`, und hier ist keines.", "Each `{class}` belongs to a `{outer}`, and there is none here.";
        help "Schreibe `static class {class}` oder `objekt.new {class}(…)`.", "Write `static class {class}` or `object.new {class}(…)`."
    }
    private_member(name, class) {
        "`{name}` ist in `{class}` `private`.", "`{name}` is `private` in `{class}`.";
        help "Nur `{class}` selbst darf es benutzen. Rufe eine Methode auf, die nicht `private` ist.",
            "Only `{class}` itself may use it. Call a method that is not `private`."
    }
    private_not_inherited(name, class) {
        "`{name}` ist in `{class}` `private` und wird nicht vererbt.", "`{name}` is `private` in `{class}` and is not inherited.";
        help "Mache es `protected`, oder benutze eine Methode von `{class}`.", "Make it `protected`, or use a method of `{class}`."
    }
    protected_member(name, class) {
        "`{name}` ist in `{class}` `protected`.", "`{name}` is `protected` in `{class}`.";
        help "Nur eine Unterklasse darf es benutzen, und nur bei ihren eigenen Objekten.", "Only a subclass may use it, and only on its own objects."
    }
    package_member(name, class) {
        "`{name}` ist nur im Paket von `{class}` sichtbar.", "`{name}` is only visible in the package of `{class}`.";
        help "Schreibe dort `public` davor.", "Write `public` in front of it there."
    }
    class_not_public(name) {
        "Die Klasse `{name}` ist nur in ihrem eigenen Paket sichtbar.", "The class `{name}` is only visible in its own package.";
        help "Schreibe dort `public` davor.", "Write `public` in front of it there."
    }
    no_public_constructor(class) {
        "Von `{class}` kann kein Objekt mit `new` erzeugt werden.", "No object of `{class}` can be made with `new`.";
        help "Rufe die Methoden an der Klasse auf: `{class}.…`", "Call its methods on the class: `{class}.…`"
    }
    hamster_needs_marker() {
        "Im Original-Simulator kennen nur objektorientierte Programme die Klasse `Hamster`.",
        "In the original simulator only object-oriented programs know the class `Hamster`.";
        help "Hier läuft es. Für das Original muss die Datei mit `/*object-oriented program*/` beginnen.",
            "It runs here. For the original, the file has to begin with `/*object-oriented program*/`."
    }
    unsupported_class(name) {
        "`{name}` gibt es in diesem Simulator nicht.", "This simulator does not have `{name}`.";
        help "Dein Programm kann trotzdem richtig sein: Es braucht ein vollständiges Java.", "Your program may well be right: it needs a full Java."
    }
    unsupported_member(class, name) {
        "`{name}` aus `{class}` gibt es in diesem Simulator nicht.", "This simulator does not have `{name}` of `{class}`.";
        help "Dein Programm kann trotzdem richtig sein: Es braucht ein vollständiges Java.", "Your program may well be right: it needs a full Java."
    }
    unsupported_native(name) {
        "`{name}` ist `native`, und fremden Maschinencode führt dieser Simulator nicht aus.", "`{name}` is `native`, and this simulator runs no foreign machine code."
    }
    type_not_inferred() {
        "Dieser Simulator kann den Typ dieses Ausdrucks nicht bestimmen.", "This simulator cannot work out the type of this expression.";
        help "Dein Programm kann trotzdem richtig sein. Lege den Wert zuerst in einer Variablen mit ausgeschriebenem Typ ab.",
            "Your program may well be right. Put the value into a variable with a written type first."
    }
    library_fault(place, cause) {
        "Der Simulator hat einen Fehler in seiner Klassenbibliothek ({place}: {cause})", "The simulator has a fault in its class library ({place}: {cause})";
        help "Das liegt nicht an deinem Programm. Bitte melde es.", "Your program is not to blame. Please report it."
    }
}
