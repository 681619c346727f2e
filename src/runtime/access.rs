//! Access control (JVMS 5.4.4).

use std::sync::Arc;

use super::exception::{ILLEGAL_ACCESS, LINKAGE};
use super::{Class, ClassRef, JavaThread, Result, Thrown, Vm};
use crate::classfile::attribute::{NestHost, NestMembers};
use crate::classfile::{ClassFlags, MethodFlags, mutf8};

impl Vm {
    /// A class's module and loader, as error messages give them.
    fn place(&self, class: &Class) -> String {
        format!("{} of loader {}", class.module, self.library.describe_loader(class.loader))
    }

    pub fn describe_place(&self, class: &Class) -> String {
        format!("{class} is in {}", self.place(class))
    }

    /// The same with the loader's parent, which shows where delegation has gone wrong.
    pub(super) fn describe_lineage(&self, class: &Class) -> String {
        let parent = self.library.parent_loader(class.loader).filter(|_| !class.loader.is_permanent);
        let parent = parent.map(|parent| format!(", parent loader {}", self.library.describe_loader(parent)));
        self.describe_place(class) + &parent.unwrap_or_default()
    }

    pub fn describe_places(&self, one: &Class, other: &Class) -> String {
        if Arc::ptr_eq(&one.module, &other.module) {
            format!("{one} and {other} are in {}", self.place(one))
        } else {
            format!("{}; {}", self.describe_place(one), self.describe_place(other))
        }
    }
}

/// Why a class cannot be accessed.
enum Barrier {
    Package,
    /// What the modules fail to do.
    Module(String),
}

fn class_barrier(accessor: &Class, target: &Class) -> Option<Barrier> {
    if accessor.is_privileged || target.primitive.is_some() {
        None
    } else if !target.flags.contains(ClassFlags::PUBLIC) {
        (!accessor.is_in_package_of(target)).then_some(Barrier::Package)
    } else if Arc::ptr_eq(&accessor.module, &target.module) {
        None
    } else {
        let (from, to) = (&accessor.module, &target.module);
        let reason = if !from.reads(to) {
            format!("{from} does not read {to}")
        } else if !target.is_exported_to(from) {
            format!("{to} does not export {} to {from}", mutf8::lossy(target.package()).replace('/', "."))
        } else {
            return None;
        };
        Some(Barrier::Module(format!(
            "class {accessor} (in {from}) cannot access class {target} (in {to}) because {reason}"
        )))
    }
}

impl JavaThread {
    pub fn check_class_access(&mut self, accessor: &Class, target: ClassRef) -> Result<()> {
        let target = target.element();
        let message = match class_barrier(accessor, &target) {
            None => return Ok(()),
            Some(Barrier::Module(message)) => message,
            Some(Barrier::Package) => {
                format!(
                    "failed to access class {target} from class {accessor} ({})",
                    self.vm.describe_places(&target, accessor)
                )
            }
        };
        Err(self.throw(ILLEGAL_ACCESS, message))
    }

    pub(super) fn check_supertype_access(&mut self, class: &Class, parent: ClassRef) -> Result<()> {
        let relation = if parent.is_interface() { "superinterface" } else { "superclass" };
        // Its subclasses skip every check, so only the JDK may make one.
        let is_forged = class.is_privileged
            && matches!(class.origin, super::Origin::Outside(_))
            && !class
                .loader
                .object()
                .non_null()
                .is_none_or(|loader| loader.class().is("jdk/internal/reflect/DelegatingClassLoader"));
        let message = match if is_forged { Some(Barrier::Package) } else { class_barrier(class, &parent) } {
            None => return Ok(()),
            Some(Barrier::Module(message)) => format!("{relation} access check failed: {message}"),
            Some(Barrier::Package) => {
                let is_abstract = !parent.is_interface() && parent.flags.contains(ClassFlags::ABSTRACT);
                let (kind, places) =
                    (if is_abstract { "abstract " } else { "" }, self.vm.describe_places(class, &parent));
                format!("class {class} cannot access its {kind}{relation} {parent} ({places})")
            }
        };
        Err(self.throw(ILLEGAL_ACCESS, message))
    }

    /// Checks access to a member of `holder` that was named through `referenced`. Fields and methods share these flags.
    pub(super) fn check_member_access(
        &mut self,
        [accessor, referenced, holder]: [ClassRef; 3],
        flags: MethodFlags,
        describe: impl FnOnce() -> String,
    ) -> Result<()> {
        if accessor.is_privileged || flags.contains(MethodFlags::PUBLIC) || accessor == holder {
            return Ok(());
        }
        let (is_allowed, level) = if flags.contains(MethodFlags::PRIVATE) {
            (self.nest_host(accessor)? == self.nest_host(holder)?, "private ")
        } else if flags.contains(MethodFlags::PROTECTED) {
            let is_related =
                flags.contains(MethodFlags::STATIC) || referenced.inherits(accessor) || accessor.inherits(referenced);
            (accessor.is_in_package_of(&holder) || accessor.inherits(holder) && is_related, "protected ")
        } else {
            (accessor.is_in_package_of(&holder), "")
        };
        if is_allowed {
            return Ok(());
        }
        let places = self.vm.describe_places(&accessor, &holder);
        let mut message = format!("class {accessor} tried to access {level}{} ({places})", describe());
        if flags.contains(MethodFlags::PRIVATE) {
            for problem in
                [accessor, holder].iter().filter_map(|class| class.with_rarities(|rare| rare.nest_problem.clone()))
            {
                message += &format!(", ({problem})");
            }
        }
        Err(self.throw(ILLEGAL_ACCESS, message))
    }

    /// The host of a class's nest. A class whose claim does not hold is its own host.
    pub fn nest_host(&mut self, class: ClassRef) -> Result<ClassRef> {
        if let Some(&host) = class.nest_host.get() {
            return Ok(host);
        }
        let Some(NestHost { host_class_index }) = class.attribute() else {
            return Ok(*class.nest_host.get_or_init(|| class));
        };
        let claimed = mutf8::lossy(class.file.pool.class_name(host_class_index).unwrap_or_default()).replace('/', ".");
        let outcome = match self.resolve_class(class, host_class_index) {
            Ok(host) => {
                let members = host.attribute::<NestMembers>().map(|members| members.classes).unwrap_or_default();
                let problem = if host.is_array() {
                    Some("host is not an instance class")
                } else if !class.is_in_package_of(&host) {
                    Some("types are in different packages")
                } else if !members.iter().any(|&index| host.file.pool.class_name(index) == Ok(class.name())) {
                    Some("current type is not listed as a nest member")
                } else {
                    None
                };
                problem.map_or(Ok(host), |problem| {
                    let [own, other] = [class, host].map(|class| self.vm.library.describe_loader(class.loader));
                    Err(format!(
                        "Type {class} (loader: {own}) is not a nest member of type {claimed} \
                         (loader: {other}): {problem}"
                    ))
                })
            }
            Err(Thrown) if self.pending_is(LINKAGE) || !self.pending_is("java/lang/VirtualMachineError") => {
                let error = self.catch().class();
                Err(format!("Nest host resolution of {class} with host {claimed} failed: {error}: {claimed}"))
            }
            Err(thrown) => return Err(thrown),
        };
        let host = outcome.unwrap_or_else(|problem| {
            class.with_rarities(|rare| rare.nest_problem = Some(problem));
            class
        });
        Ok(*class.nest_host.get_or_init(|| host))
    }
}
