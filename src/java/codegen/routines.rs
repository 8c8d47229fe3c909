//! Whole methods: those with a body, natives, and the small ones that only the machine needs.

use super::classes::{Initialisation, kind_of, letter};
use super::emitter::{Emitter, FIRST_ARGUMENT};
use super::link::Shortcut;
use super::{Generator, Routine};
use crate::java::bytecode::{ClassIndex, HamsterMethod, Instruction, Kind, NativeName, Operands, Register};
use crate::java::check::typed::{Body, LocalId, MethodId, MethodInfo};
use crate::source::{Origin, Span};

const THREAD: &str = "java.lang.Thread";

impl Generator<'_> {
    /// Gives the instruction that can stand for a call of it, if there is one.
    pub fn compile(&mut self, routine: Routine) -> Option<Shortcut> {
        match routine {
            Routine::Method(method) => return self.compile_method(method),
            Routine::Bridge { called, target } => self.compile_bridge(called, target),
            Routine::Initialiser(class) => self.compile_initialiser(class),
            Routine::Main => self.compile_thread(|emitter| emitter.start_program()),
            Routine::ThreadStart => self.compile_thread(|emitter| emitter.call_library(THREAD, "live$", &[])),
        }
        None
    }

    fn compile_method(&mut self, method: MethodId) -> Option<Shortcut> {
        let info = self.info(method);
        let owner = self.class(info.owner);
        let is_library = self.program.class(owner).origin == Origin::Library;
        if let Some(shortcut) = is_library.then(|| self.built_in(owner, &info)).flatten() {
            self.compile_shortcut(owner, &info, shortcut);
            return Some(shortcut);
        }
        let body = self.checked.body(method);
        let body = body.unwrap_or_else(|| panic!("{}.{} has no body", self.program.class(owner).name, info.name));
        let entry = self.program.code.len();
        let mut emitter = Emitter::new(self, owner, info.name.clone());
        emitter.method.is_static = info.is_static;
        emitter.method.is_visible = !is_library && !info.is_generated;
        emitter.body(&info, &body);
        emitter.finish();
        // A user's getter stays a call, so that a debugger can stop in it.
        match self.program.code[entry..] {
            _ if info.is_static || !(is_library || info.is_generated) => None,
            [Instruction::ReturnVoid] => Some(Shortcut::Nothing),
            [Instruction::GetField(read, FIRST_ARGUMENT, field), Instruction::Return(given), ..] if read == given => {
                Some(Shortcut::Getter(field))
            }
            _ => None,
        }
    }

    /// What the machine has in place of a library method's body.
    fn built_in(&mut self, owner: ClassIndex, info: &MethodInfo) -> Option<Shortcut> {
        let parameters: String = info.parameters.iter().map(|&ty| letter(kind_of(ty))).collect();
        let hamster = |method| Some(Shortcut::Hamster(method));
        match (&*self.program.class(owner).name, &*info.name, &*parameters) {
            ("java.lang.Object", "getClass", "") => Some(Shortcut::Unary(Instruction::ClassOf)),
            ("java.lang.String", "length", "") => Some(Shortcut::Unary(Instruction::StringLength)),
            ("java.lang.String", "charAt", "I") => Some(Shortcut::Binary(Instruction::CharAt)),
            ("java.lang.Math", "min", "II") => Some(Shortcut::Binary(Instruction::MinimumInt)),
            ("java.lang.Math", "max", "II") => Some(Shortcut::Binary(Instruction::MaximumInt)),
            ("java.lang.Integer", "compare", "II") => Some(Shortcut::Binary(Instruction::CompareInt)),
            ("java.lang.Math", "sqrt", "D") => Some(Shortcut::Unary(Instruction::SquareRoot)),
            ("java.lang.Integer", "valueOf", "I") => {
                self.program.known.integer = owner;
                self.instantiate(owner);
                Some(Shortcut::Unary(Instruction::BoxInt))
            }
            _ if !info.is_native => None,
            (_, "vor", _) => hamster(HamsterMethod::Vor),
            (_, "linksUm", _) => hamster(HamsterMethod::LinksUm),
            (_, "nimm", _) => hamster(HamsterMethod::Nimm),
            (_, "gib", _) => hamster(HamsterMethod::Gib),
            (_, "vornFrei", _) => hamster(HamsterMethod::VornFrei),
            (_, "kornDa", _) => hamster(HamsterMethod::KornDa),
            (_, "maulLeer", _) => hamster(HamsterMethod::MaulLeer),
            ("de.hamster.debugger.model.Hamster", "getReihe", _) => hamster(HamsterMethod::Row),
            ("de.hamster.debugger.model.Hamster", "getSpalte", _) => hamster(HamsterMethod::Column),
            ("de.hamster.debugger.model.Hamster", "getBlickrichtung", _) => hamster(HamsterMethod::Direction),
            ("de.hamster.debugger.model.Hamster", "getAnzahlKoerner", _) => hamster(HamsterMethod::Grains),
            (class, name, _) => {
                if (class, name) == (THREAD, "start$") {
                    self.request(Routine::ThreadStart);
                }
                self.program.natives.push(NativeName { class: owner, method: info.name.clone(), parameters });
                Some(Shortcut::Native(self.program.natives.len() as u32 - 1))
            }
        }
    }

    /// The method around a shortcut, for virtual calls.
    fn compile_shortcut(&mut self, owner: ClassIndex, info: &MethodInfo, shortcut: Shortcut) {
        let mut emitter = Emitter::new(self, owner, info.name.clone());
        emitter.method.is_static = info.is_static;
        emitter.reserve(2 + info.parameters.len());
        let result = emitter.allocate();
        let operands = Operands { result, window: 0, arguments: [1, 2, 3] };
        emitter.emit(shortcut.instruction(false, operands), Span::default());
        emitter.emit(Instruction::Return(result), Span::default());
        emitter.finish();
    }

    fn compile_bridge(&mut self, called: MethodId, target: MethodId) {
        self.request(Routine::Method(target));
        let (called, target) = (self.info(called), self.info(target));
        let owner = self.class(target.owner);
        let mut emitter = Emitter::new(self, owner, target.name.clone());
        emitter.allocate();
        for (given, &taken) in called.parameters.iter().zip(&target.parameters) {
            let register = emitter.allocate();
            if *given != taken {
                let class = emitter.generator.runtime_class(taken);
                emitter.emit(Instruction::Cast(register, class), Span::default());
            }
        }
        emitter.method.parameters = emitter.register_at(emitter.top - 1);
        let set_by_linking = emitter.label();
        emitter.emit(Instruction::Jump(set_by_linking), Span::default());
        emitter.finish();
    }

    fn compile_initialiser(&mut self, class: ClassIndex) {
        let Initialisation { own, before } = self.classes.initialisations[class as usize].clone();
        let (object, span) = (self.program.known.object, Span::default());
        let mut emitter = Emitter::new(self, object, "<clinit>".into());
        let exception = emitter.allocate();
        before.into_iter().for_each(|supertype| emitter.ensure_initialised(supertype, span));
        own.into_iter().for_each(|method| emitter.call_generated(method, &[]));
        let end = emitter.here();
        emitter.emit(Instruction::Initialised(true, class), span);
        emitter.emit(Instruction::ReturnVoid, span);
        emitter.handle(emitter.method.entry, end, None, exception);
        emitter.emit(Instruction::Initialised(false, class), span);
        emitter.call_library("java.lang.Throwable", "escapeInitialiser$", &[exception]);
        emitter.emit(Instruction::Throw(exception), span);
        emitter.finish();
    }

    /// A thread's first method: does the work, and hands `Thread.fail$` anything that it throws.
    fn compile_thread(&mut self, work: impl FnOnce(&mut Emitter)) {
        let object = self.program.known.object;
        let mut emitter = Emitter::new(self, object, "<start>".into());
        let exception = emitter.allocate();
        work(&mut emitter);
        emitter.emit(Instruction::EndThread, Span::default());
        emitter.handle(emitter.method.entry, emitter.here(), None, exception);
        emitter.call_library(THREAD, "fail$", &[exception]);
        emitter.emit(Instruction::EndThread, Span::default());
        emitter.finish();
    }
}

impl<'g> Emitter<'g, '_> {
    fn body(&mut self, info: &MethodInfo, body: &'g Body) {
        self.locals = &body.locals;
        self.registers = vec![0; body.locals.len()];
        if !info.is_static {
            self.allocate();
        }
        (0..body.parameter_count as u32).for_each(|parameter| _ = self.declare(LocalId(parameter)));
        self.method.parameters = self.register_at(self.top - 1);
        let span = body.block.span;
        if info.is_synchronized {
            let mut lock = FIRST_ARGUMENT;
            if info.is_static {
                lock = self.allocate();
                self.emit(Instruction::LoadClass(lock, self.method.owner), span);
            }
            self.emit(Instruction::Lock(lock), span);
            self.locked(lock, &body.block);
        } else {
            body.block.statements.iter().for_each(|statement| self.statement(statement));
        }
        // A method with a result never gets here, but its labels may point here.
        let brace = Span { start: span.end.saturating_sub(1).max(span.start), ..span };
        if info.result.is_none() && self.generator.checked.sources().text(brace) == "}" {
            self.mark_statement(brace, false);
        }
        self.emit(Instruction::ReturnVoid, brace);
        self.close_variables(0);
    }

    fn start_program(&mut self) {
        let (entry, span) = (self.generator.checked.entry(), Span::default());
        let (class, main) = (self.generator.class(entry.class), self.generator.info(entry.main));
        self.call_library(THREAD, "attachMain$", &[]);
        let mut arguments = Vec::new();
        if let Some(constructor) = entry.constructor {
            let program = self.allocate();
            self.allocate_object(program, class, span);
            self.call_generated(constructor, &[program]);
            arguments.push(program);
        } else {
            self.ensure_initialised(class, span);
        }
        if let [strings] = main.parameters[..] {
            let (array, class) = (self.allocate(), self.generator.runtime_class(strings));
            self.emit(Instruction::Constant(array, 0), span);
            self.emit(Instruction::NewArray(Kind::Reference.bytes(), array, array, class), span);
            arguments.push(array);
        }
        self.call_generated(entry.main, &arguments);
    }

    fn call_library(&mut self, class: &str, name: &str, arguments: &[Register]) {
        let method = self.generator.library_method(class, name, arguments.len());
        self.call_generated(method, arguments);
    }
}
