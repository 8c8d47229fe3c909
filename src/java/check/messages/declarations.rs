//! Faults in how classes, methods and types are declared.

crate::diagnostic::catalogue! {
    missing_main() {
        "Dem Programm fehlt `void main()`.", "The program has no `void main()`.";
        help "Dort beginnt der Hamster. Schreibe deine Befehle in `void main() {{ … }}`.", "That is where the hamster begins. Put your commands into `void main() {{ … }}`."
    }
    main_as_in_java() {
        "Ein Hamster-Programm beginnt bei `void main()`.", "A hamster program begins at `void main()`.";
        help "Anders als sonst in Java hat es kein `static` und keine Parameter.", "Unlike elsewhere in Java, it has no `static` and no parameters."
    }
    main_in_class(class) {
        "`void main()` muss außerhalb der Klasse `{class}` stehen.", "`void main()` has to stand outside the class `{class}`.";
        help "Ein Hamster-Programm braucht keine Klasse um sich herum.", "A hamster program needs no class around it."
    }
    main_cannot_start(name) {
        "Bei diesem `{name}` kann kein Programm beginnen.", "No program can begin at this `{name}`.";
        help "Ein Java-Programm beginnt bei `public static void main(String[] args)`.", "A Java program begins at `public static void main(String[] args)`."
    }
    main_has_result() { "`main` liefert keinen Wert: Es heißt `void main()`.", "`main` gives no value: it is `void main()`." }
    main_has_modifier(word) {
        "Der Original-Simulator erlaubt kein `{word}` vor `void main()`.", "The original simulator allows no `{word}` in front of `void main()`.";
        help "Hier läuft es. Ohne `{word}` läuft es überall.", "It runs here. Without `{word}` it runs everywhere."
    }
    own_start_or_stop(name) {
        "Im Original-Simulator ist der Name `{name}()` schon vergeben.", "In the original simulator the name `{name}()` is already taken.";
        help "Hier läuft es. Mit einem anderen Namen läuft es überall.", "It runs here. With another name it runs everywhere."
    }
    name_is_taken(name) {
        "`{name}` hat der Hamster schon.", "The hamster already has `{name}`.";
        help "Gib deiner Methode einen anderen Namen. Um die vorhandene zu ersetzen, muss sie `public` sein.",
            "Give your method another name. To replace the existing one, it has to be `public`."
    }
    duplicate_variable(name) {
        "Eine Variable `{name}` gibt es hier schon.", "There already is a variable `{name}` here.";
        help "Lass den Typ weg, um ihr einen neuen Wert zu geben, oder wähle einen anderen Namen.", "Leave out the type to give it a new value, or choose another name."
    }
    duplicate_method(name) {
        "`{name}` gibt es schon.", "There already is a `{name}`.";
        help "Lösche eine der beiden Methoden, oder benenne sie um.", "Delete or rename one of the two methods."
    }
    duplicate_class(name) { "Einen Typ `{name}` gibt es hier schon.", "There already is a type `{name}` here." }
    same_erasure(first, second) {
        "`{first}` und `{second}` sind beim Ausführen nicht zu unterscheiden.", "`{first}` and `{second}` cannot be told apart when the program runs.";
        help "Was in `<…>` steht, zählt dafür nicht. Benenne eine der Methoden um.", "What stands in `<…>` does not count for that. Rename one of the methods."
    }
    missing_result_type(name) {
        "Vor `{name}` fehlt der Ergebnistyp.", "The result type is missing in front of `{name}`.";
        help "Schreibe `void` davor, wenn die Methode nichts liefert.", "Write `void` in front of it if the method gives nothing back."
    }
    misnamed_constructor(name, class) {
        "`{name}` hat keinen Ergebnistyp und heißt auch nicht wie die Klasse.", "`{name}` has no result type, and is not named like the class either.";
        help "Ein Konstruktor muss `{class}` heißen. Vor einer Methode steht `void` oder ein Typ.", "A constructor has to be called `{class}`. A method has `void` or a type in front."
    }
    missing_parameter_list(name) { "Hinter `{name}` fehlen die runden Klammern für die Parameter.", "The round brackets for the parameters are missing behind `{name}`." }
    missing_body(name) {
        "`{name}` hat keinen Rumpf.", "`{name}` has no body.";
        help "Schreibe `{{ … }}` an die Stelle des `;`.", "Write `{{ … }}` in place of the `;`."
    }
    abstract_with_body(name) {
        "`{name}` ist `abstract` und darf keinen Rumpf haben.", "`{name}` is `abstract` and cannot have a body.";
        help "Entferne `abstract`, oder ersetze den Rumpf durch `;`.", "Remove `abstract`, or replace the body by `;`."
    }
    body_in_interface(name) {
        "In einem Interface hat `{name}` keinen Rumpf.", "In an interface, `{name}` has no body.";
        help "Ersetze ihn durch `;`, oder schreibe `default` vor die Methode.", "Replace it by `;`, or write `default` in front of the method."
    }
    not_in_interface() { "Das gibt es nur in einer Klasse, nicht in einem Interface.", "Only a class can have this, not an interface." }
    abstract_in_concrete_class(name) {
        "`{name}` ist `abstract`, aber seine Klasse nicht.", "`{name}` is `abstract`, but its class is not.";
        help "Schreibe `abstract` auch vor die Klasse.", "Write `abstract` in front of the class too."
    }
    method_not_implemented(class, name, base, headers) {
        "`{class}` fehlt die Methode `{name}`, die `{base}` verlangt.", "`{class}` lacks the method `{name}`, which `{base}` demands.";
        help "Schreibe {headers} in die Klasse, oder mache sie `abstract`.", "Write {headers} in the class, or make it `abstract`."
    }
    anonymous_lacks_method(name, base, headers) {
        "Hier fehlt die Methode `{name}`, die `{base}` verlangt.", "The method `{name}`, which `{base}` demands, is missing here.";
        help "Schreibe {headers} zwischen die geschweiften Klammern.", "Write {headers} between the curly brackets."
    }
    conflicting_defaults(name, first, second) {
        "`{name}` wird von `{first}` und von `{second}` geerbt.", "`{name}` is inherited from both `{first}` and `{second}`.";
        help "Überschreibe die Methode hier.", "Override the method here."
    }
    overrides_nothing(name) {
        "`{name}` überschreibt keine geerbte Methode.", "`{name}` overrides no inherited method.";
        help "Name und Parametertypen müssen genau gleich sein.", "The name and the types of the parameters have to be exactly the same."
    }
    overrides_final(name, base) {
        "`{name}` ist in `{base}` `final` und kann nicht überschrieben werden.", "`{name}` is `final` in `{base}` and cannot be overridden.";
        help "Wähle einen anderen Namen.", "Choose another name."
    }
    overrides_static(name, base) { "`{name}` muss hier und in `{base}` `static` sein, oder an beiden Stellen nicht.", "`{name}` has to be `static` both here and in `{base}`, or in neither." }
    overrides_access(name, base, word) {
        "`{name}` muss `{word}` sein, weil es das in `{base}` ist.", "`{name}` has to be `{word}`, because it is in `{base}`.";
        help "Eine Methode darf nicht weniger sichtbar sein als die, die sie überschreibt.", "A method may not be less visible than the one that it overrides."
    }
    overrides_result(name, base, wanted, given) {
        "`{name}` liefert in `{base}` `{wanted}`, hier aber `{given}`.", "`{name}` gives `{wanted}` in `{base}`, but `{given}` here.";
        help "Nimm denselben Ergebnistyp oder einen anderen Namen.", "Use the same result type or another name."
    }
    overrides_throws(name, base, exception) {
        "`{name}` darf keine `{exception}` werfen, weil es das in `{base}` nicht tut.", "`{name}` may not throw `{exception}`, because it does not in `{base}`.";
        help "Fange sie in der Methode mit `try` und `catch`.", "Catch it inside the method with `try` and `catch`."
    }
    no_plain_super_constructor(class, base) {
        "`{base}` hat keinen Konstruktor ohne Parameter.", "`{base}` has no constructor without parameters.";
        help "`{class}` braucht einen Konstruktor, der mit `super(…)` beginnt und die Werte weitergibt.", "`{class}` needs a constructor that begins with `super(…)` and passes the values on."
    }
    constructor_cycle() { "Dieser Konstruktor ruft sich über `this(…)` selbst auf.", "This constructor calls itself through `this(…)`." }
    misplaced_constructor_call() {
        "`super(…)` und `this(…)` stehen nur in einem Konstruktor: einmal, als eigene Anweisung und in keinem inneren Block.",
        "`super(…)` and `this(…)` only stand in a constructor: once, as a statement of its own, and in no inner block.";
        help "Ein Konstruktor heißt wie seine Klasse und hat kein `void`.", "A constructor is named like its class and has no `void`."
    }
    extends_interface(name) {
        "`{name}` ist ein Interface.", "`{name}` is an interface.";
        help "Schreibe `implements {name}` statt `extends {name}`.", "Write `implements {name}` instead of `extends {name}`."
    }
    not_an_interface(name) {
        "`{name}` ist eine Klasse, aber hier muss ein Interface stehen.", "`{name}` is a class, but an interface has to stand here.";
        help "Von einer Klasse erbt eine Klasse mit `extends`.", "A class inherits from a class with `extends`."
    }
    extends_final(name) { "`{name}` ist `final`: Davon kann nichts erben.", "`{name}` is `final`: nothing can inherit from it." }
    not_extendable(name) { "Von `{name}` kann nichts erben.", "Nothing can inherit from `{name}`." }
    not_permitted(class, base) {
        "`{base}` ist `sealed` und erlaubt `{class}` nicht.", "`{base}` is `sealed` and does not permit `{class}`.";
        help "Nenne `{class}` dort hinter `permits`.", "Name `{class}` behind `permits` there."
    }
    sealed_needs_modifier(name) {
        "`{name}` erbt von etwas, das `sealed` ist, und muss darum `final`, `sealed` oder `non-sealed` sein.",
        "`{name}` inherits from something `sealed`, and so has to be `final`, `sealed` or `non-sealed`."
    }
    conflicting_arguments(first, second) {
        "Eine Klasse kann nicht zugleich `{first}` und `{second}` sein.", "A class cannot be both `{first}` and `{second}`."
    }
    accessor_not_public(name) {
        "`{name}()` liefert einen Wert des `record` und muss `public` sein, ohne `static`.",
        "`{name}()` gives a value of the `record` and has to be `public`, without `static`."
    }
    repeated_interface(name) { "`{name}` steht hier zweimal.", "`{name}` is named twice here." }
    cyclic_inheritance(name) { "`{name}` würde von sich selbst erben.", "`{name}` would inherit from itself." }
    program_too_intricate(millions) {
        "Das Programm ist zu verwickelt: Zum Übersetzen bräuchte es mehr als {millions} Millionen Schritte.",
        "The program is too intricate: compiling it would take more than {millions} million steps.";
        help "Zerlege große Methoden und tief verschachtelte Ausdrücke.", "Split up large methods and deeply nested expressions."
    }
    too_many_supertypes(limit) { "Eine Klasse kann höchstens {limit} Obertypen haben.", "A class can have at most {limit} supertypes." }
    too_many_dimensions(limit) { "Ein Array kann nicht {limit} oder mehr Dimensionen haben.", "An array cannot have {limit} dimensions or more." }
    generic_exception() { "Eine Exception-Klasse kann keine Typparameter haben.", "An exception class cannot have type parameters." }
    field_in_record() {
        "Ein `record` hat keine weiteren Attribute.", "A `record` has no further fields.";
        help "Schreibe es in die runden Klammern hinter dem Namen, oder mache es `static`.", "Put it into the round brackets behind the name, or make it `static`."
    }
    modifier_not_allowed(word) { "`{word}` darf hier nicht stehen.", "`{word}` is not allowed here." }
    modifiers_clash(first, second) { "`{first}` und `{second}` schließen einander aus.", "`{first}` and `{second}` rule each other out." }
    void_variable() { "`void` steht nur vor einer Methode, die nichts liefert.", "`void` only stands in front of a method that gives nothing back." }
    not_generic(name) { "Hinter `{name}` gehören keine spitzen Klammern.", "`{name}` takes no angle brackets." }
    type_argument_count(name, wanted, given) {
        "Die Zahl der Typen in `{name}<…>` muss {wanted} sein, nicht {given}.", "The number of types in `{name}<…>` has to be {wanted}, not {given}."
    }
    primitive_type_argument(primitive, class) {
        "In spitzen Klammern steht `{class}` statt `{primitive}`.", "Between angle brackets, write `{class}` instead of `{primitive}`."
    }
    outside_bound(given, bound) { "Hier ist nur ein `{bound}` erlaubt, und `{given}` ist keines.", "Only a `{bound}` is allowed here, and `{given}` is none." }
    diamond_not_allowed(name) {
        "Leere spitze Klammern gibt es nur hinter `new`.", "Empty angle brackets can only follow `new`.";
        help "Schreibe den Typ hinein, etwa `{name}<String>`.", "Write the type into them, such as `{name}<String>`."
    }
    wildcard_not_allowed() { "Hier muss statt `?` ein bestimmter Typ stehen.", "A definite type has to stand here instead of `?`." }
}
