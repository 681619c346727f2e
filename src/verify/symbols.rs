//! Constants and descriptors as verification types, each worked out once for a class.

use rustc_hash::{FxHashMap, FxHashSet};

use super::fault::{Result, reject};
use super::lattice::Lattice;
use super::ty::Ty;
use crate::classfile::{ClassFile, FieldType, Tag, mutf8};

/// The types in a descriptor. A field's has only a result.
#[derive(Clone, Copy)]
pub(super) struct Signature {
    /// Where the parameters are in [`Symbols::parameters`].
    pub first: u32,
    pub count: u16,
    pub slots: u32,
    pub result: Ty,
}

/// A reference to a field, a method or a call site.
#[derive(Clone, Copy)]
pub(super) struct Member<'a> {
    /// Top for a call site.
    pub class: Ty,
    pub name: &'a [u8],
    pub descriptor: &'a [u8],
    pub signature: Signature,
    is_protected: Option<bool>,
}

pub(super) struct Symbols<'a> {
    class: &'a ClassFile<'a>,
    /// By pool index: a Class's type, or one more than a member's place in `members`. Zero until it is needed.
    known: Vec<u32>,
    members: Vec<Member<'a>>,
    /// By the address of the descriptor, which many members may share.
    signatures: FxHashMap<*const u8, Signature>,
    pub parameters: Vec<Ty>,
    own_fields: Option<FxHashSet<(&'a [u8], &'a [u8])>>,
}

impl<'a> Symbols<'a> {
    pub fn new(class: &'a ClassFile<'a>) -> Self {
        let pool_count = usize::from(class.pool.count());
        Self {
            class,
            known: vec![0; pool_count],
            members: Vec::with_capacity(pool_count / 5),
            signatures: FxHashMap::with_capacity_and_hasher(pool_count / 5, Default::default()),
            parameters: Vec::with_capacity(pool_count / 4),
            own_fields: None,
        }
    }

    /// The type that the `CONSTANT_Class` at `index` names.
    pub fn class_at(&mut self, index: u16, lattice: &mut Lattice<'a>) -> Result<Ty> {
        let name = self.class.pool.class_name(index)?;
        if self.known[usize::from(index)] == 0 {
            let Some(named) = FieldType::of_class_name(name) else {
                reject!(Malformed, "`{}` is not the name of a class", mutf8::escaped(name));
            };
            self.known[usize::from(index)] = type_of(named, lattice)?.0;
        }
        Ok(Ty(self.known[usize::from(index)]))
    }

    pub fn signature(&mut self, descriptor: &'a [u8], of_method: bool, lattice: &mut Lattice<'a>) -> Result<Signature> {
        let malformed = || reject!(Malformed, "`{}` is not a valid descriptor here", mutf8::escaped(descriptor));
        if descriptor.starts_with(b"(") != of_method {
            return malformed();
        }
        if let Some(&signature) = self.signatures.get(&descriptor.as_ptr()) {
            return Ok(signature);
        }
        // Not through `MethodDescriptor`, which would walk the text twice.
        let first = self.parameters.len() as u32;
        let mut signature = Signature { first, count: 0, slots: 0, result: Ty::VOID };
        let mut rest = &descriptor[usize::from(of_method)..];
        while of_method && !rest.starts_with(b")") {
            let Some((parameter, after)) = FieldType::parse_prefix(rest) else { return malformed() };
            let parameter = type_of(parameter, lattice)?;
            self.parameters.push(parameter);
            signature.count += 1;
            signature.slots += parameter.size() as u32;
            rest = after;
        }
        if !of_method || rest != b")V" {
            let Some(result) = FieldType::parse(&rest[usize::from(of_method)..]) else { return malformed() };
            signature.result = type_of(result, lattice)?;
        }
        self.signatures.insert(descriptor.as_ptr(), signature);
        Ok(signature)
    }

    /// The member at `index`, whose tag the caller has checked to be `tag`.
    #[inline(always)]
    pub fn member_at(&mut self, index: u16, tag: Tag, lattice: &mut Lattice<'a>) -> Result<Member<'a>> {
        if self.known[usize::from(index)] == 0 {
            self.read_member(index, tag, lattice)?;
        }
        Ok(self.members[self.known[usize::from(index)] as usize - 1])
    }

    #[inline(never)]
    fn read_member(&mut self, index: u16, tag: Tag, lattice: &mut Lattice<'a>) -> Result {
        let (class, name, descriptor) = if matches!(tag, Tag::Dynamic | Tag::InvokeDynamic) {
            let site = self.class.pool.dynamic(index)?;
            (Ty::TOP, site.name, site.descriptor)
        } else {
            let member = self.class.pool.member_ref(index)?;
            (self.class_at(member.class_index, lattice)?, member.name, member.descriptor)
        };
        let signature = self.signature(descriptor, !matches!(tag, Tag::Dynamic | Tag::Fieldref), lattice)?;
        self.members.push(Member { class, name, descriptor, signature, is_protected: None });
        self.known[usize::from(index)] = self.members.len() as u32;
        Ok(())
    }

    /// Whether the member at `index`, which has been read, is protected in a superclass of another package.
    pub fn is_protected(&mut self, index: u16, lattice: &mut Lattice<'a>) -> Result<bool> {
        let member = &mut self.members[self.known[usize::from(index)] as usize - 1];
        if member.is_protected.is_none() {
            member.is_protected = Some(lattice.is_protected(member.class, member.name, member.descriptor)?);
        }
        Ok(member.is_protected == Some(true))
    }

    /// Whether the class being verified declares a field of this name and descriptor.
    pub fn declares(&mut self, field: &Member<'a>) -> bool {
        let (pool, fields) = (&self.class.pool, &self.class.fields);
        let own = || fields.iter().filter_map(|own| own.name(pool).ok().zip(own.descriptor(pool).ok())).collect();
        self.own_fields.get_or_insert_with(own).contains(&(field.name, field.descriptor))
    }
}

fn type_of<'a>(field_type: FieldType<'a>, lattice: &mut Lattice<'a>) -> Result<Ty> {
    let element = match field_type.element() {
        FieldType::Object(name) => lattice.intern(name)?,
        primitive => Ty::primitive(primitive.letter()).unwrap_or(Ty::TOP),
    };
    Ok(element.with_dimensions(field_type.dimensions() as u8).widened())
}
