//! Numbers the classes that the code mentions, and lays out their fields.

use rustc_hash::FxHashMap;

use super::Generator;
use crate::java::bytecode::{Class, ClassIndex, Field, Kind, KnownClasses, Offset, Primitive, Role, Shape, Thrown};
use crate::java::check::typed::{BaseType, ClassId, FieldId, FieldRole, MethodId, RuntimeType};
use crate::source::Origin;

#[derive(Default)]
pub(super) struct ClassTable {
    indices: FxHashMap<RuntimeType, ClassIndex>,
    /// By index. An array has `Object`'s id, since it has its methods.
    pub ids: Vec<ClassId>,
    /// By index.
    pub initialisations: Vec<Initialisation>,
    /// The interfaces that are initialised with the classes that implement them.
    eager_interfaces: Vec<ClassIndex>,
    fields: FxHashMap<FieldId, FieldPlace>,
}

/// What has to run before a class is first used.
#[derive(Clone, Default)]
pub(super) struct Initialisation {
    /// Supertypes that have something to run.
    pub before: Vec<ClassIndex>,
    pub own: Option<MethodId>,
}

#[derive(Clone, Copy)]
pub(super) struct FieldPlace {
    pub owner: ClassIndex,
    pub offset: Offset,
    pub kind: Kind,
}

pub(super) fn kind_of(ty: RuntimeType) -> Kind {
    match ty {
        RuntimeType { base: BaseType::Primitive(primitive), dimensions: 0 } => Kind::Primitive(primitive),
        _ => Kind::Reference,
    }
}

pub(super) fn component_of(array: RuntimeType) -> RuntimeType {
    RuntimeType { dimensions: array.dimensions - 1, ..array }
}

/// As in the JVM's descriptors.
pub(super) fn letter(kind: Kind) -> char {
    match kind {
        Kind::Primitive(primitive) => ['Z', 'B', 'S', 'C', 'I', 'J', 'F', 'D'][primitive as usize],
        Kind::Reference => 'L',
    }
}

impl Generator<'_> {
    pub fn library_id(&mut self, name: &str) -> ClassId {
        self.checked.library_class(name).unwrap_or_else(|| panic!("the library lacks {name}"))
    }

    pub fn library_method(&mut self, class: &str, name: &str, arity: usize) -> MethodId {
        let id = self.library_id(class);
        self.checked.declared_method(id, name, arity).unwrap_or_else(|| panic!("the library lacks {class}.{name}"))
    }

    /// A class of the library whose objects the machine makes by itself.
    pub fn instantiated_library_class(&mut self, name: &str) -> ClassIndex {
        let id = self.library_id(name);
        let class = self.class(id);
        self.instantiate(class);
        class
    }

    pub fn load_known_classes(&mut self) {
        self.program.known.object = self.instantiated_library_class("java.lang.Object");
        let [thread, throwable, hamster] =
            ["java.lang.Thread", "java.lang.Throwable", "de.hamster.debugger.model.IHamster"]
                .map(|name| self.library_id(name));
        let entry = self.checked.entry();
        let array_of = |base| RuntimeType { base, dimensions: 1 };
        let hamster_index = self.checked.declared_field(hamster, "index$").expect("a hamster has an index");
        self.program.known = KnownClasses {
            program: if entry.is_wrapper { self.class(entry.class) } else { self.program.known.object },
            string: self.instantiated_library_class("java.lang.String"),
            objects: self
                .runtime_class(array_of(BaseType::Class(self.classes.ids[self.program.known.object as usize]))),
            chars: self.runtime_class(array_of(BaseType::Primitive(Primitive::Char))),
            ints: self.runtime_class(array_of(BaseType::Primitive(Primitive::Int))),
            bytes: self.runtime_class(array_of(BaseType::Primitive(Primitive::Byte))),
            class: self.instantiated_library_class("java.lang.Class"),
            thread: self.class(thread),
            throwable: self.class(throwable),
            thrown: Thrown::CLASSES.map(|name| self.instantiated_library_class(name)).to_vec(),
            hamster_index: self.field(hamster_index).offset,
            ..self.program.known
        };
    }

    pub fn class(&mut self, id: ClassId) -> ClassIndex {
        self.runtime_class(RuntimeType { base: BaseType::Class(id), dimensions: 0 })
    }

    pub fn runtime_class(&mut self, ty: RuntimeType) -> ClassIndex {
        if let Some(&index) = self.classes.indices.get(&ty) {
            return index;
        }
        let index = match ty {
            RuntimeType { dimensions: 1.., .. } => self.add_array(component_of(ty)),
            RuntimeType { base: BaseType::Class(id), .. } => self.add_class(id),
            RuntimeType { base: BaseType::Primitive(primitive), .. } => {
                let shape = Shape::Object { words: 1, references: Vec::new() };
                self.add_memberless(primitive.keyword().into(), primitive.keyword(), None, shape)
            }
        };
        self.classes.indices.insert(ty, index);
        index
    }

    pub fn field(&mut self, field: FieldId) -> FieldPlace {
        if !self.classes.fields.contains_key(&field) {
            let owner = self.checked.field_info(field).owner;
            self.class(owner);
        }
        self.classes.fields[&field]
    }

    /// The nearest of the class and its superclasses whose initialisation adds anything.
    pub fn initialised_class(&self, class: ClassIndex) -> Option<ClassIndex> {
        let mut lineage = std::iter::successors(Some(class), |&class| self.program.class(class).superclass);
        lineage.find(|&class| {
            let Initialisation { before, own } = &self.classes.initialisations[class as usize];
            own.is_some() || before.iter().any(|&supertype| self.program.class(supertype).is_interface)
        })
    }

    fn add_array(&mut self, component: RuntimeType) -> ClassIndex {
        let element = kind_of(component);
        let index = self.runtime_class(component);
        let class = self.program.class(index);
        let name = match element {
            Kind::Reference if component.dimensions > 0 => format!("[{}", class.name),
            Kind::Reference => format!("[L{};", class.name),
            Kind::Primitive(_) => format!("[{}", letter(element)),
        };
        let shape = Shape::Array { element, component: index };
        let array =
            self.add_memberless(name, &format!("{}[]", class.simple_name), Some(self.program.known.object), shape);
        self.instantiate(array);
        array
    }

    fn add_memberless(
        &mut self,
        name: String,
        simple: &str,
        superclass: Option<ClassIndex>,
        shape: Shape,
    ) -> ClassIndex {
        let index = self.program.classes.len() as ClassIndex;
        self.classes.ids.push(self.classes.ids[self.program.known.object as usize]);
        self.classes.initialisations.push(Initialisation::default());
        self.program.classes.push(Class {
            name,
            simple_name: simple.into(),
            origin: Origin::Library,
            is_interface: false,
            is_enum: false,
            superclass,
            supertypes: [index].into_iter().chain(superclass).collect(),
            shape,
            fields: Vec::new(),
            initialiser: None,
        });
        index
    }

    fn add_class(&mut self, id: ClassId) -> ClassIndex {
        let info = self.checked.class_info(id);
        let superclass = info.superclass.map(|id| self.class(id));
        let interfaces: Vec<ClassIndex> = info.interfaces.iter().map(|&id| self.class(id)).collect();
        let index = self.program.classes.len() as ClassIndex;

        let mut supertypes = vec![index];
        let parents =
            superclass.into_iter().chain(interfaces).chain(info.is_interface.then_some(self.program.known.object));
        for &supertype in parents.flat_map(|parent| &self.program.class(parent).supertypes) {
            if !supertypes.contains(&supertype) {
                supertypes.push(supertype);
            }
        }
        let (shape, fields) = self.lay_out(index, superclass, &info.fields);
        self.classes.ids.push(id);
        let eager = self.classes.eager_interfaces.iter().filter(|it| !info.is_interface && supertypes.contains(it));
        let before = superclass.and_then(|it| self.initialised_class(it)).into_iter().chain(eager.copied()).collect();
        self.classes.initialisations.push(Initialisation { before, own: info.initialiser });
        self.classes.eager_interfaces.extend((info.has_default_methods && info.initialiser.is_some()).then_some(index));
        self.program.classes.push(Class {
            name: info.name,
            simple_name: info.simple_name,
            origin: info.origin,
            is_interface: info.is_interface,
            is_enum: info.is_enum,
            superclass,
            supertypes,
            shape,
            fields,
            initialiser: None,
        });
        index
    }

    /// Instance fields follow the inherited ones, in the order of their declaration.
    fn lay_out(&mut self, owner: ClassIndex, superclass: Option<ClassIndex>, ids: &[FieldId]) -> (Shape, Vec<Field>) {
        let (mut words, mut references) = match superclass.map(|class| &self.program.class(class).shape) {
            Some(Shape::Object { words, references }) if self.room.take(size_of_val(&references[..])) => {
                (*words, references.clone())
            }
            _ => (1, Vec::new()),
        };
        let mut fields = Vec::with_capacity(ids.len());
        for &id in ids {
            let info = self.checked.field_info(id);
            let kind = info.primitive.map_or(Kind::Reference, Kind::Primitive);
            let (size, references) = match info.is_static {
                true => (&mut self.program.static_words, &mut self.program.static_references),
                false => (&mut words, &mut references),
            };
            let offset = *size;
            *size += 1 + u32::from(kind.is_wide());
            references.extend((kind == Kind::Reference).then_some(offset));
            let role = match info.role {
                FieldRole::Declared if info.is_static => Role::Static,
                FieldRole::Declared => Role::Instance,
                FieldRole::Captured => Role::Captured,
                FieldRole::Outer => Role::Outer,
                FieldRole::Hidden => Role::Hidden,
            };
            self.classes.fields.insert(id, FieldPlace { owner, offset, kind });
            fields.push(Field { name: info.name, kind, offset, role, is_volatile: info.is_volatile });
        }
        (Shape::Object { words, references }, fields)
    }

    /// Adds what arrays are beside `Object`, now that all classes are known.
    pub fn complete_array_supertypes(&mut self) {
        let classes = &mut self.program.classes;
        let component =
            |class: &Class| if let Shape::Array { component, .. } = class.shape { Some(component) } else { None };
        let arrays: Vec<_> =
            (0..).zip(&*classes).filter_map(|(index, class)| Some((index, component(class)?))).collect();
        let is_marker = |class: &Class| matches!(&*class.name, "java.lang.Cloneable" | "java.io.Serializable");
        let markers: Vec<ClassIndex> =
            (0..).zip(&*classes).filter(|(_, it)| is_marker(it)).map(|(index, _)| index).collect();
        // A component is numbered before its array, so its own supertypes are complete.
        for &(array, own) in &arrays {
            let wider = &classes[own as usize].supertypes[1..];
            let covariant = arrays.iter().filter(|(_, other)| wider.contains(other));
            let further: Vec<ClassIndex> = covariant.map(|&(index, _)| index).chain(markers.iter().copied()).collect();
            classes[array as usize].supertypes.extend(further);
        }
    }
}
