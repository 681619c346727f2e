//! Classes and interfaces in two packages, with every mix of access, abstract and default, and code that uses them.
//!
//! Each type may declare a method `m` and a field `f`, which give the type's number, and may log its initialisation.

use std::fmt::Write;

use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::{Index, select};

#[derive(Clone, Debug)]
struct Declaration {
    package: &'static str,
    flags: &'static str,
    is_interface: bool,
    /// Among the earlier types.
    superclass: Option<Index>,
    interfaces: Vec<Index>,
    method: Option<Member>,
    field: Option<Member>,
    logs: bool,
}

#[derive(Clone, Copy, Debug)]
struct Member {
    access: &'static str,
    modifier: &'static str,
}

/// One instruction that names a member. It has a class to itself, so that a `VerifyError` spoils no other.
#[derive(Clone, Debug)]
struct Use {
    package: &'static str,
    instruction: &'static str,
    superclass: Option<Index>,
    interface: Option<Index>,
    owner: Index,
    receiver: Index,
    /// The owner need not have a member that suits the instruction.
    is_careless: bool,
    /// The reference is to a class's method where it should be to an interface's, or the reverse.
    has_wrong_tag: bool,
}

pub fn cases() -> impl Strategy<Value = String> {
    let package = || select(&["p", "q"][..]);
    let index = || any::<Index>().no_shrink();
    let member = |modifiers: &'static [&str]| {
        let access = select(&["public", "public", "public", "protected", "protected", "", "", "private"][..]);
        (access, select(modifiers)).prop_map(|(access, modifier)| Member { access, modifier })
    };
    let flags = prop_oneof![12 => Just("public"), 1 => Just("public abstract"), 1 => Just("")];
    let method = weighted(
        0.65,
        member(&["", "", "", "", "", "", "", "abstract", "abstract", "abstract", "static", "static", "final"]),
    );
    let field = weighted(0.4, member(&["", "static"]));
    let parents = (weighted(0.85, index()), vec(index(), 0..3));
    let declaration = (package(), flags, prop::bool::weighted(0.4), parents, method, field, any::<bool>()).prop_map(
        |(package, flags, is_interface, (superclass, interfaces), method, field, logs)| Declaration {
            package,
            flags,
            is_interface,
            superclass,
            interfaces,
            method,
            field,
            logs,
        },
    );
    let instruction = select(
        &[
            "invokevirtual",
            "invokevirtual",
            "invokevirtual",
            "invokespecial",
            "invokestatic",
            "getfield",
            "getstatic",
            "instanceof",
        ][..],
    );
    let parents = (weighted(0.7, index()), weighted(0.4, index()));
    let mistakes = (prop::bool::weighted(0.1), prop::bool::weighted(0.02));
    let usage = (package(), instruction, parents, index(), index(), mistakes).prop_map(
        |(package, instruction, (superclass, interface), owner, receiver, (is_careless, has_wrong_tag))| Use {
            package,
            instruction,
            superclass,
            interface,
            owner,
            receiver,
            is_careless,
            has_wrong_tag,
        },
    );
    (vec(usage, 1..12), vec(declaration, 2..10), select(&[52, 55][..])).prop_map(|(uses, declarations, version)| {
        let mut hierarchy = Hierarchy { types: Vec::new(), text: format!(".bytecode {version}.0\n") };
        declarations.iter().for_each(|declaration| hierarchy.declare(declaration));
        uses.iter().enumerate().for_each(|(number, usage)| hierarchy.exercise(number, usage));
        hierarchy.text
    })
}

struct Type {
    name: String,
    is_interface: bool,
    /// Itself and all its supertypes.
    ancestors: Vec<usize>,
    method: Option<Member>,
    field: Option<Member>,
}

struct Hierarchy {
    types: Vec<Type>,
    text: String,
}

impl Hierarchy {
    fn pick(&self, index: &Index, fits: impl Fn(usize, &Type) -> bool) -> Option<usize> {
        let fitting: Vec<_> = (0..self.types.len()).filter(|&number| fits(number, &self.types[number])).collect();
        // Two draws favour the later types, which makes for deeper hierarchies.
        let count = fitting.len();
        (count > 0).then(|| index.index(count * count)).map(|draw| fitting[(draw / count).max(draw % count)])
    }

    /// Writes the supertypes and a class's constructor, which ends with `rest`. Returns all the supertypes.
    fn extend(&mut self, superclass: Option<&Index>, interfaces: &[Index], constructor: Option<&str>) -> Vec<usize> {
        let superclass = superclass.and_then(|index| self.pick(index, |_, other| !other.is_interface));
        let super_name = superclass.map_or("java/lang/Object", |number| &self.types[number].name);
        emit!(self.text, ".super {super_name}");
        let mut direct = Vec::new();
        for index in interfaces {
            direct.extend(self.pick(index, |number, other| other.is_interface && !direct.contains(&number)));
        }
        direct.iter().for_each(|&number| emit!(self.text, ".implements {}", self.types[number].name));
        if let Some(rest) = constructor {
            emit!(self.text, ".method public <init>()V\n    aload_0\n    invokespecial {super_name}/<init>()V");
            emit!(self.text, "{rest}    return\n.end method");
        }
        direct.iter().chain(&superclass).flat_map(|&number| self.types[number].ancestors.clone()).collect()
    }

    fn declare(&mut self, declaration: &Declaration) {
        let &Declaration { package, flags, is_interface, logs, .. } = declaration;
        let number = self.types.len();
        let name = format!("{package}/{}{number}", if is_interface { 'I' } else { 'C' });
        emit!(self.text, "\n.{} {flags} {name}", if is_interface { "interface" } else { "class" });
        let field = declaration
            .field
            .map(|field| if is_interface { Member { access: "public", modifier: "static final" } } else { field });
        let set_field = match field {
            Some(Member { modifier: "", .. }) => format!("    aload_0\n    bipush {number}\n    putfield {name}/f I\n"),
            _ => String::new(),
        };
        let superclass = declaration.superclass.as_ref().filter(|_| !is_interface);
        let mut ancestors = self.extend(superclass, &declaration.interfaces, (!is_interface).then_some(&set_field));
        if let Some(Member { access, modifier }) = field {
            emit!(
                self.text,
                ".field {access} {modifier} f I{}",
                if modifier.is_empty() { String::new() } else { format!(" = {number}") }
            );
        }
        if let Some(Member { access, modifier }) = declaration.method {
            // Only flags that the format allows together (JVMS 4.6).
            let access = if is_interface && access != "private" { "public" } else { access };
            let is_illegal = (modifier == "final" && is_interface) || (modifier == "abstract" && access == "private");
            let modifier = if is_illegal { "" } else { modifier };
            let code =
                if modifier == "abstract" { String::new() } else { format!("    bipush {number}\n    ireturn\n") };
            emit!(self.text, ".method {access} {modifier} m()I\n{code}.end method");
        }
        if logs {
            emit!(self.text, ".method static <clinit>()V\n    bipush {number}\n    invokestatic Conform/log(I)V");
            emit!(self.text, "    return\n.end method");
        }
        ancestors.push(number);
        self.types.push(Type { name, is_interface, ancestors, method: declaration.method, field });
    }

    fn exercise(&mut self, number: usize, usage: &Use) {
        let name = format!("{}/User{number}", usage.package);
        emit!(self.text, "\n;! call {name}.run()I => ?\n.class public {name}");
        let ancestors = self.extend(usage.superclass.as_ref(), usage.interface.as_slice(), Some(""));
        let is_special = usage.instruction == "invokespecial";
        let suits = |declarer: &Type| {
            let member = if usage.instruction.starts_with("get") { declarer.field } else { declarer.method };
            member.is_some_and(|member| member.modifier.contains("static") == usage.instruction.ends_with("static"))
        };
        let likely = |number, other: &Type| {
            (!is_special || ancestors.contains(&number))
                && other.ancestors.iter().any(|&above| suits(&self.types[above]))
        };
        let owner = self.pick(&usage.owner, likely).filter(|_| !usage.is_careless && usage.instruction != "instanceof");
        let owner = owner.unwrap_or(usage.owner.index(self.types.len()));
        let receiver = self.pick(&usage.receiver, |_, other| {
            !other.is_interface && (usage.instruction == "instanceof" || other.ancestors.contains(&owner))
        });
        let uses_itself = is_special || (ancestors.contains(&owner) && usage.receiver.index(1000).is_multiple_of(3));
        let receiver = receiver.filter(|_| !uses_itself).map_or(&name, |number| &self.types[number].name);
        let new = format!("new {receiver}\n    dup\n    invokespecial {receiver}/<init>()V\n    ");
        let owner = &self.types[owner];
        // For `invokespecial`, the JVMS does not say whether verification or resolution finds a wrong tag.
        let (as_interface, owner) = (owner.is_interface != (usage.has_wrong_tag && !is_special), &owner.name);
        let tag = if as_interface { "interface " } else { "" };
        let code = match usage.instruction {
            "invokevirtual" if as_interface => format!("{new}invokeinterface {owner}/m()I"),
            "invokestatic" => format!("invokestatic {tag}{owner}/m()I"),
            "getstatic" => format!("getstatic {owner}/f I"),
            "getfield" => format!("{new}getfield {owner}/f I"),
            "instanceof" => format!("{new}instanceof {owner}"),
            invoke => format!("{new}{invoke} {tag}{owner}/m()I"),
        };
        emit!(self.text, ".method public static run()I\n    {code}\n    ireturn\n.end method");
    }
}
