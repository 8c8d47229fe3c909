//! Types, classes and methods as messages name them.

use crate::java::check::Checker;
use crate::java::check::symbols::{Form, Lazy, VariableKind};
use crate::java::check::types::{ClassId, MethodId, Type};

impl Checker<'_> {
    pub fn describe(&self, ty: &Type) -> String {
        match self.bounded_in_size(self.known(ty)) {
            Type::Void => "void".into(),
            Type::Null => "null".into(),
            Type::Unknown => "?".into(),
            Type::Primitive(primitive) => primitive.keyword().into(),
            Type::Array(element) => format!("{}[]", self.describe(&element)),
            Type::Extends(bound) if bound.is_object() => "?".into(),
            Type::Extends(bound) => format!("? extends {}", self.describe(&bound)),
            Type::Super(bound) => format!("? super {}", self.describe(&bound)),
            Type::Intersection(parts) => self.describe(&parts[0]),
            Type::Variable(variable) => match &self[variable].kind {
                VariableKind::Captured(wildcard) => self.describe(wildcard),
                _ => self[variable].name.to_string(),
            },
            Type::Class(class, arguments) => match arguments.get(self[class].outer_parameter_count..) {
                None | Some([]) => self.describe_class(class),
                Some(own) => format!("{}<{}>", self.describe_class(class), self.describe_all(own)),
            },
        }
    }

    pub fn describe_all(&self, types: &[Type]) -> String {
        types.iter().map(|ty| self.describe(ty)).collect::<Vec<_>>().join(", ")
    }

    pub fn describe_class(&self, class: ClassId) -> String {
        match (self[class].form, &self[class].header) {
            (Form::Anonymous | Form::Lambda, Lazy::Done(header)) => {
                header.supertypes().last().map(|base| self.describe(base)).unwrap_or_default()
            }
            // Learners know the hamster's base class by the name of its subclass.
            _ if self[class].name == "IHamster" && self.is_library_class(class) => "Hamster".into(),
            _ => self[class].name.to_string(),
        }
    }

    /// `java.util.Map.Entry`
    pub fn canonical_name(&self, class: ClassId) -> String {
        self[class].binary_name.replace('$', ".")
    }

    /// A constructor has its class's name.
    pub fn method_name(&self, method: MethodId) -> String {
        if self[method].is_constructor() {
            self.describe_class(self[method].owner)
        } else {
            self[method].name.to_string()
        }
    }

    /// `gehe(int, boolean)`
    pub fn describe_method(&mut self, method: MethodId) -> String {
        let signature = self.signature(method);
        let mut parameters = self.describe_all(&signature.parameters);
        if let Some(fixed) = parameters.strip_suffix("[]").filter(|_| signature.is_varargs) {
            parameters = format!("{fixed}...");
        }
        format!("{}({parameters})", self.method_name(method))
    }

    /// `public int compareTo(Punkt other)`: how `class` would have to declare the method.
    pub fn describe_header(&mut self, class: ClassId, method: MethodId) -> String {
        let signature = self.signature_in(class, method);
        let written = self[method].declaration().map_or(&[][..], |declaration| &declaration.parameters);
        let parameters = signature
            .parameters
            .iter()
            .zip(written)
            .map(|(ty, each)| format!("{} {}", self.describe(ty), each.name.name));
        let parameters = parameters.collect::<Vec<_>>().join(", ");
        format!("public {} {}({parameters})", self.describe(&signature.result), self[method].name)
    }
}
