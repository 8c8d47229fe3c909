//! The members that Java adds by itself: default constructors, initialisers, and those of enums and records.

use std::rc::Rc;

use crate::java::check::Checker;
use crate::java::check::symbols::{Access, CONSTRUCTOR, FieldSource, Members, Method, MethodSource, Signature};
use crate::java::check::typed::FieldRole;
use crate::java::check::types::{ClassId, Primitive, Type};
use crate::java::syntax::tree::{self, ClassKind, Member, Name};

use super::BOXES;

/// The hidden field that holds an enum's constants.
pub(crate) const ENUM_VALUES: &str = "$values";

impl Checker<'_> {
    pub(super) fn enter_implicit_members(&mut self, members: &mut Members, class: ClassId) {
        match (self[class].kind, self[class].declaration) {
            (ClassKind::Record, Some(record)) => self.enter_record_members(members, class, record),
            (ClassKind::Class | ClassKind::Enum, Some(_)) if members.methods_named(CONSTRUCTOR).is_empty() => {
                self.enter_implicit_constructor(members, class, Signature::plain(Vec::new(), Type::Void));
            }
            _ => {}
        }
        if self[class].kind == ClassKind::Enum {
            self.enter_enum_members(members, class);
        }
        let [instance, statics] = [false, true].map(|is_static| {
            let name = if is_static { "<clinit>" } else { "<fields>" };
            let method = Method { is_static, ..Method::new(name, self[class].span, class, MethodSource::Initialiser) };
            self.needs_initialiser(members, class, is_static).then(|| self.add_method(method))
        });
        (members.instance_initialiser, members.static_initialiser) = (instance, statics);
    }

    fn needs_initialiser(&self, members: &Members, class: ClassId, of_statics: bool) -> bool {
        let is_block =
            |member: &Member| matches!(member, Member::Initialiser { is_static, .. } if *is_static == of_statics);
        let mut fields = members.fields.iter().map(|&field| &self[field]).filter(|field| field.is_static == of_statics);
        self[class].written_members.iter().any(is_block)
            || (of_statics && self[class].kind == ClassKind::Enum)
            || fields.any(|field| field.value().is_some() || (of_statics && field.is_blank_final()))
    }

    fn enter_implicit_constructor(&mut self, members: &mut Members, class: ClassId, signature: Signature) {
        let constructor = Method {
            access: if self[class].kind == ClassKind::Enum { Access::Private } else { self[class].access },
            signature: Some(Rc::new(signature)),
            ..Method::new(CONSTRUCTOR, self[class].span, class, MethodSource::ImplicitConstructor)
        };
        self.enter_method(members, constructor);
    }

    /// Enters a public method whose body is `code`, unless the class declares it. Its parameter is `$argument`.
    fn enter_implicit(
        &mut self,
        members: &mut Members,
        class: ClassId,
        name: &str,
        signature: Signature,
        code: String,
    ) {
        if self.declares(members, name, &signature.parameters) {
            return;
        }
        let parameters = signature.parameters.iter().map(|_| Name::new_static("$argument")).collect();
        let method = Method {
            is_static: self[class].kind == ClassKind::Enum,
            signature: Some(Rc::new(signature)),
            ..Method::new(name, self[class].span, class, MethodSource::Implicit { parameters, code })
        };
        self.enter_method(members, method);
    }

    fn declares(&mut self, members: &Members, name: &str, parameters: &[Type]) -> bool {
        members.methods_named(name).iter().any(|&method| self.signature(method).parameters == parameters)
    }

    fn enter_enum_members(&mut self, members: &mut Members, class: ClassId) {
        let own = Type::plain(class);
        let values = self.add_generated_field(class, ENUM_VALUES, own.clone().array(), FieldRole::Hidden);
        self[values].is_static = true;
        members.fields.push(values);
        members.field_by_name.insert(ENUM_VALUES.into(), values);

        let code = format!("{{ return {ENUM_VALUES}.clone(); }}");
        self.enter_implicit(members, class, "values", Signature::plain(Vec::new(), own.clone().array()), code);
        let (name, shown) = (&self[class].name, self[class].binary_name.replace('$', ".").replace(['"', '\\'], "_"));
        let code = format!(
            "{{ return ({name}) hamster.internal.Lowered.enumValueOf({ENUM_VALUES}, $argument, \"{shown}\"); }}"
        );
        self.enter_implicit(members, class, "valueOf", Signature::plain(vec![Type::string()], own), code);
    }

    fn enter_record_members(&mut self, members: &mut Members, class: ClassId, record: &tree::Class) {
        let mut fields = members.fields.clone();
        fields.retain(|&field| matches!(self[field].source, FieldSource::Component(_)));
        let components: Vec<_> =
            fields.iter().map(|&field| (self[field].name.clone(), self.field_type(field))).collect();

        let types: Vec<_> = components.iter().map(|(_, ty)| ty.clone()).collect();
        if !self.declares(members, CONSTRUCTOR, &types) {
            let is_varargs = record.components.last().is_some_and(|last| last.is_varargs);
            self.enter_implicit_constructor(
                members,
                class,
                Signature { is_varargs, ..Signature::plain(types, Type::Void) },
            );
        }
        for (name, ty) in &components {
            let code = format!("{{ return this.{name}; }}");
            self.enter_implicit(members, class, name, Signature::plain(Vec::new(), ty.clone()), code);
        }

        let name = &record.name.name;
        let shown: Vec<_> = components.iter().map(|(name, _)| format!("{name}=\" + this.{name} + \"")).collect();
        let code = format!("{{ return \"{name}[{}]\"; }}", shown.join(", "));
        self.enter_implicit(members, class, "toString", Signature::plain(Vec::new(), Type::string()), code);

        let steps: String =
            components.iter().map(|(name, ty)| format!("$hash = $hash * 31 + {};", hash_of(name, ty))).collect();
        let code = format!("{{ int $hash = 0; {steps} return $hash; }}");
        self.enter_implicit(members, class, "hashCode", Signature::plain(Vec::new(), Type::INT), code);

        let tests: String = components.iter().map(|(name, ty)| format!(" && {}", equality_of(name, ty))).collect();
        let code = format!("{{ return $argument instanceof {name} $other{tests}; }}");
        self.enter_implicit(members, class, "equals", Signature::plain(vec![Type::object()], Type::BOOLEAN), code);
    }
}

fn hash_of(component: &str, ty: &Type) -> String {
    let class = ty.primitive().map_or("java.util.Objects", |primitive| BOXES[primitive as usize].1);
    format!("{class}.hashCode(this.{component})")
}

fn equality_of(component: &str, ty: &Type) -> String {
    match ty.primitive() {
        Some(primitive @ (Primitive::Float | Primitive::Double)) => {
            format!("{}.compare(this.{component}, $other.{component}) == 0", BOXES[primitive as usize].1)
        }
        Some(_) => format!("this.{component} == $other.{component}"),
        None => format!("java.util.Objects.equals(this.{component}, $other.{component})"),
    }
}
