//! The one window through which the verifier sees other classes.

use std::cell::RefCell;
use std::convert::Infallible;

/// The classes that the class being verified can see, through its own class loader.
///
/// The verifier asks for a class only when an answer depends on it, and at most once.
pub trait Hierarchy {
    /// A loaded class. Two classes of one name from different loaders must differ.
    type Class: Copy + Eq;
    /// Why a class could not be loaded. Verification stops and hands it back.
    type Error;

    /// The class being verified, whose superclasses are already loaded.
    fn this(&self) -> Option<Self::Class>;

    /// Loads a class or interface, never an array, by its internal name in modified UTF-8.
    ///
    /// `Ok(None)` means "unknown": the verifier then assumes whatever makes the code valid. That suits a tool that
    /// only warns. A virtual machine must never say it.
    fn load(&mut self, name: &[u8]) -> Result<Option<Self::Class>, Self::Error>;

    /// The class's internal name.
    fn name(&self, class: Self::Class) -> &[u8];

    /// The direct superclass. For any class but `java/lang/Object`, `None` means "unknown", as in [`Self::load`].
    fn superclass(&self, class: Self::Class) -> Option<Self::Class>;

    /// Whether it is an interface.
    fn is_interface(&self, class: Self::Class) -> bool;

    /// Whether the member that lookup finds from `superclass` (JVMS 5.4.3.2, 5.4.3.3) is protected, and declared in
    /// another run-time package than the class being verified. A method's descriptor starts with `(`.
    fn is_protected_in_other_package(&self, superclass: Self::Class, name: &[u8], descriptor: &[u8]) -> bool;
}

/// A hierarchy in which every class is unknown, so that only faults within the class itself are found.
#[derive(Clone, Copy, Debug)]
pub struct NoClasses;

impl Hierarchy for NoClasses {
    type Class = Infallible;
    type Error = Infallible;

    fn this(&self) -> Option<Infallible> {
        None
    }

    fn load(&mut self, _: &[u8]) -> Result<Option<Infallible>, Infallible> {
        Ok(None)
    }

    fn name(&self, class: Infallible) -> &[u8] {
        match class {}
    }

    fn superclass(&self, class: Infallible) -> Option<Infallible> {
        match class {}
    }

    fn is_interface(&self, class: Infallible) -> bool {
        match class {}
    }

    fn is_protected_in_other_package(&self, superclass: Infallible, _: &[u8], _: &[u8]) -> bool {
        match superclass {}
    }
}

/// What the verifier itself works with, so that it is compiled once and not once for each caller.
pub(super) type AnyHierarchy<'h> = dyn Hierarchy<Class = usize, Error = ()> + 'h;

/// Numbers a hierarchy's classes, and keeps its error aside.
pub(super) struct Erased<'h, H: Hierarchy> {
    inner: &'h mut H,
    classes: RefCell<Vec<H::Class>>,
    pub error: Option<H::Error>,
}

impl<'h, H: Hierarchy> Erased<'h, H> {
    pub fn new(inner: &'h mut H) -> Self {
        Self { inner, classes: RefCell::default(), error: None }
    }

    fn number(&self, class: H::Class) -> usize {
        let mut classes = self.classes.borrow_mut();
        classes.iter().position(|&known| known == class).unwrap_or_else(|| {
            classes.push(class);
            classes.len() - 1
        })
    }

    fn class(&self, number: usize) -> H::Class {
        self.classes.borrow()[number]
    }
}

impl<H: Hierarchy> Hierarchy for Erased<'_, H> {
    type Class = usize;
    type Error = ();

    fn this(&self) -> Option<usize> {
        self.inner.this().map(|class| self.number(class))
    }

    fn load(&mut self, name: &[u8]) -> Result<Option<usize>, ()> {
        let class = self.inner.load(name).map_err(|error| self.error = Some(error))?;
        Ok(class.map(|class| self.number(class)))
    }

    fn name(&self, class: usize) -> &[u8] {
        self.inner.name(self.class(class))
    }

    fn superclass(&self, class: usize) -> Option<usize> {
        self.inner.superclass(self.class(class)).map(|class| self.number(class))
    }

    fn is_interface(&self, class: usize) -> bool {
        self.inner.is_interface(self.class(class))
    }

    fn is_protected_in_other_package(&self, superclass: usize, name: &[u8], descriptor: &[u8]) -> bool {
        self.inner.is_protected_in_other_package(self.class(superclass), name, descriptor)
    }
}
