//! Class names, and how types relate: assignability and the first common superclass.
//!
//! The order of the tests here decides which classes get loaded, and programs with optional dependencies rely on it.
//! A class is never loaded to compare it with itself or `Object`, and never to assign it to an interface.

use std::borrow::Cow;
use std::iter::successors;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::fault::{Result, Stop, reject};
use super::hierarchy::AnyHierarchy;
use super::ty::Ty;

#[derive(Clone, Copy)]
enum Load {
    NotYet,
    Unknown,
    Done(usize),
}

struct Name<'a> {
    text: Cow<'a, [u8]>,
    load: Load,
}

/// The class types of one class file.
pub(super) struct Lattice<'a> {
    hierarchy: &'a mut AnyHierarchy<'a>,
    names: Vec<Name<'a>>,
    numbers: FxHashMap<&'a [u8], Ty>,
    /// The superclasses of the class being verified, once they are needed.
    superclasses: Option<SmallVec<[usize; 8]>>,
    /// If not, a class that has not been loaded yet is unknown.
    pub may_load: bool,
    /// The first two classes whose common superclass could not be found.
    pub unjoined: Option<(Ty, Ty)>,
}

impl<'a> Lattice<'a> {
    pub fn new(hierarchy: &'a mut AnyHierarchy<'a>, expected_names: usize) -> Self {
        let capacity = expected_names + Ty::WELL_KNOWN.len() + 1;
        let mut names = Vec::with_capacity(capacity);
        let mut numbers = FxHashMap::with_capacity_and_hasher(capacity, Default::default());
        for name in Ty::WELL_KNOWN.map(str::as_bytes) {
            numbers.insert(name, Ty::class(names.len()));
            names.push(Name { text: name.into(), load: Load::NotYet });
        }
        names.push(Name { text: names[0].text.clone(), load: Load::Unknown });
        Self { hierarchy, names, numbers, superclasses: None, may_load: true, unjoined: None }
    }

    fn add(&mut self, text: Cow<'a, [u8]>, load: Load) -> Result<Ty> {
        if self.names.len() == Ty::MAX_CLASSES {
            reject!(Limit, "the class names more than {} other classes", Ty::MAX_CLASSES);
        }
        self.names.push(Name { text, load });
        Ok(Ty::class(self.names.len() - 1))
    }

    pub fn intern(&mut self, name: &'a [u8]) -> Result<Ty> {
        if let Some(&ty) = self.numbers.get(name) {
            return Ok(ty);
        }
        let ty = self.add(name.into(), Load::NotYet)?;
        self.numbers.insert(name, ty);
        Ok(ty)
    }

    /// Says which type is the class being verified. No loader is asked for it: a hidden class has no name there.
    pub fn set_this(&mut self, this: Ty) {
        if let (Some(number), Some(class)) = (this.class_number(), self.hierarchy.this()) {
            self.names[number].load = Load::Done(class);
        }
    }

    /// The name that a `CONSTANT_Class` would have for a class or array type.
    pub fn name(&self, ty: Ty) -> Cow<'_, [u8]> {
        let class = ty.element().class_number().map(|number| &*self.names[number].text);
        let brackets = || std::iter::repeat_n(b'[', ty.dimensions().into());
        match class {
            Some(class) if !ty.is_array() => class.into(),
            Some(class) => brackets().chain(*b"L").chain(class.iter().copied()).chain(*b";").collect(),
            None => brackets().chain(ty.element().letter()).collect(),
        }
    }

    fn load(&mut self, class: Ty) -> Result<Option<usize>> {
        let name = &mut self.names[class.class_number().expect("only class types are loaded")];
        if self.may_load && matches!(name.load, Load::NotYet) {
            let loaded = self.hierarchy.load(&name.text).map_err(|()| Stop::Lookup)?;
            name.load = loaded.map_or(Load::Unknown, Load::Done);
        }
        Ok(if let Load::Done(class) = name.load { Some(class) } else { None })
    }

    fn ancestry(&self, class: usize) -> impl Iterator<Item = usize> {
        successors(Some(class), |&class| self.hierarchy.superclass(class))
    }

    fn is_object(&self, class: usize) -> bool {
        self.hierarchy.name(class) == &*self.names[0].text
    }

    fn extends(&mut self, from: Ty, to: usize) -> Result<bool> {
        let Some(from) = self.load(from)? else { return Ok(true) };
        let mut root = from;
        Ok(self.ancestry(from).inspect(|&class| root = class).any(|class| class == to) || !self.is_object(root))
    }

    /// Assignability between class types. As JVMS 4.10.1.2 has it, anything goes for an interface.
    fn is_class_assignable(&mut self, from: Ty, to: Ty) -> Result<bool> {
        if from == to || to == Ty::OBJECT {
            return Ok(true);
        }
        match self.load(to)? {
            Some(to) if !self.hierarchy.is_interface(to) => self.extends(from, to),
            _ => Ok(true),
        }
    }

    /// `isAssignable` of JVMS 4.10.1.2, or with `inferring`, its looser counterpart for old class files.
    pub fn is_assignable(&mut self, mut from: Ty, to: Ty, inferring: bool) -> Result<bool> {
        if from == to || to == Ty::TOP || (from == Ty::NULL && to.is_initialized()) {
            return Ok(true);
        }
        if !from.is_initialized() || !to.element().is_class() {
            return Ok(false);
        }
        if inferring {
            // HotSpot takes an array of primitives for a plain object, so that it passes for any interface.
            from = without_primitives(from);
        }
        if from.dimensions() > to.dimensions() {
            let to = to.element();
            if to != Ty::OBJECT && !inferring {
                // The answer does not depend on it, but a missing class is the error that HotSpot reports.
                self.load(to)?;
            }
            return Ok(to == Ty::OBJECT || to.is_array_interface());
        }
        if from.dimensions() < to.dimensions() || !from.element().is_class() {
            return Ok(false);
        }
        self.is_class_assignable(from.element(), to.element())
    }

    /// The type that stands for both of two different ones where paths meet (JVMS 4.10.2.2).
    pub fn join(&mut self, a: Ty, b: Ty) -> Result<Ty> {
        if !a.is_initialized() || !b.is_initialized() {
            return Ok(Ty::TOP);
        }
        if a == Ty::NULL || b == Ty::NULL {
            return Ok(if a == Ty::NULL { b } else { a });
        }
        let (shallow, deep) = if a.dimensions() <= b.dimensions() { (a, b) } else { (b, a) };
        if shallow.dimensions() < deep.dimensions() && shallow.element().is_array_interface() {
            return Ok(shallow);
        }
        let (a, b) = (without_primitives(a), without_primitives(b));
        let element =
            if a.dimensions() == b.dimensions() { self.join_classes(a.element(), b.element())? } else { Ty::OBJECT };
        Ok(element.with_dimensions(a.dimensions().min(b.dimensions())))
    }

    fn join_classes(&mut self, a: Ty, b: Ty) -> Result<Ty> {
        if a == b || a == Ty::OBJECT || b == Ty::OBJECT {
            return Ok(if a == b { a } else { Ty::OBJECT });
        }
        let mut classes = [None; 2];
        for (ty, class) in [a, b].into_iter().zip(&mut classes) {
            *class = self.load(ty)?;
            if class.is_some_and(|class| self.hierarchy.is_interface(class)) {
                return Ok(Ty::OBJECT);
            }
        }
        if let [Some(first), Some(second)] = classes {
            let above_first: SmallVec<[usize; 8]> = self.ancestry(first).collect();
            let common = self.ancestry(second).find(|class| above_first.contains(class));
            if let Some(common) = common {
                return if common == first { Ok(a) } else { self.type_of(common) };
            }
        }
        self.unjoined.get_or_insert((a, b));
        Ok(Ty::SOME_CLASS)
    }

    /// A type for a class that was reached through a subclass. Its name may mean another class to this class's loader,
    /// so it takes the name's type only when that is known to be the same.
    fn type_of(&mut self, class: usize) -> Result<Ty> {
        if self.is_object(class) {
            return Ok(Ty::OBJECT);
        }
        match self.names.iter().position(|name| matches!(name.load, Load::Done(loaded) if loaded == class)) {
            Some(number) => Ok(Ty::class(number)),
            None => self.add(self.hierarchy.name(class).to_vec().into(), Load::Done(class)),
        }
    }

    fn superclass_named(&mut self, ty: Ty) -> Option<usize> {
        if self.superclasses.is_none() {
            let this = self.hierarchy.this()?;
            self.superclasses = Some(self.ancestry(this).skip(1).collect());
        }
        let name = &*self.names[ty.class_number()?].text;
        self.superclasses.iter().flatten().copied().find(|&class| self.hierarchy.name(class) == name)
    }

    /// Whether `ty` names a superclass of the class being verified.
    pub fn is_superclass(&mut self, ty: Ty) -> bool {
        self.superclass_named(ty).is_some()
            || self.superclasses.iter().flatten().last().is_none_or(|&root| !self.is_object(root))
    }

    /// Whether JVMS 4.10.1.8 restricts the objects through which this member of `class` may be used.
    pub fn is_protected(&mut self, class: Ty, name: &[u8], descriptor: &[u8]) -> Result<bool> {
        let Some(superclass) = self.superclass_named(class) else { return Ok(false) };
        Ok(self.hierarchy.is_protected_in_other_package(superclass, name, descriptor)
            && self.load(class)? == Some(superclass))
    }
}

/// Takes an array of primitives for an array, of one dimension less, of objects.
fn without_primitives(ty: Ty) -> Ty {
    if ty.is_array() && !ty.element().is_class() { Ty::OBJECT.with_dimensions(ty.dimensions() - 1) } else { ty }
}
