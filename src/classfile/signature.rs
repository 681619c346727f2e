//! Generic signatures (JVMS 4.7.9.1), turned into Java's syntax. A JVM does not check them, so any may be malformed.

use super::{FieldType, mutf8};

/// How deep type arguments may lie inside one another. A deeper signature counts as malformed.
pub const MAX_NESTING: usize = 64;

/// The parts of a class's signature.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassSignature {
    /// With the angle brackets, or empty.
    pub type_parameters: String,
    pub superclass: String,
    pub interfaces: Vec<String>,
}

/// The parts of a method's signature. A method descriptor is one too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MethodSignature {
    /// With the angle brackets, or empty.
    pub type_parameters: String,
    pub parameters: Vec<String>,
    pub result: String,
    pub throws: Vec<String>,
}

/// The type that a field's signature or descriptor stands for.
pub fn field(signature: &[u8]) -> Option<String> {
    let mut parser = Parser(signature);
    parser.java_type(0).filter(|_| parser.0.is_empty())
}

pub fn class(signature: &[u8]) -> Option<ClassSignature> {
    let mut parser = Parser(signature);
    let (type_parameters, superclass) = (parser.type_parameters()?, parser.java_type(0)?);
    let interfaces = parser.types_while(|parser| !parser.0.is_empty())?;
    Some(ClassSignature { type_parameters, superclass, interfaces })
}

pub fn method(signature: &[u8]) -> Option<MethodSignature> {
    let mut parser = Parser(signature);
    let type_parameters = parser.type_parameters().filter(|_| parser.eat(b'('))?;
    let parameters = parser.types_while(|parser| !parser.eat(b')'))?;
    let result = if parser.eat(b'V') { "void".into() } else { parser.java_type(0)? };
    let throws = parser.types_while(|parser| parser.eat(b'^'))?;
    parser.0.is_empty().then_some(MethodSignature { type_parameters, parameters, result, throws })
}

struct Parser<'a>(&'a [u8]);

impl Parser<'_> {
    fn eat(&mut self, byte: u8) -> bool {
        self.0.strip_prefix(&[byte]).map(|rest| self.0 = rest).is_some()
    }

    /// An identifier, with any package before it.
    fn name(&mut self) -> Option<String> {
        let length = self.0.iter().position(|byte| b".;[<>:".contains(byte)).filter(|&length| length > 0)?;
        Some(mutf8::escaped(self.0.split_off(..length)?).replace('/', "."))
    }

    fn types_while(&mut self, has_more: impl Fn(&mut Self) -> bool) -> Option<Vec<String>> {
        std::iter::from_fn(|| has_more(self).then(|| self.java_type(0))).collect()
    }

    /// Items between `<` and `>`, or nothing if no `<` is next.
    fn bracketed(&mut self, item: impl Fn(&mut Self) -> Option<String>) -> Option<String> {
        if !self.eat(b'<') {
            return Some(String::new());
        }
        let mut items = vec![item(self)?];
        while !self.eat(b'>') {
            items.push(item(self)?);
        }
        Some(format!("<{}>", items.join(", ")))
    }

    fn type_parameters(&mut self) -> Option<String> {
        self.bracketed(|parser| {
            let name = parser.name()?;
            // The class bound may be missing, which leaves two colons in a row.
            if parser.0.starts_with(b"::") {
                parser.eat(b':');
            }
            match &parser.types_while(|parser| parser.eat(b':'))?[..] {
                [] => None,
                [only] if only == "java.lang.Object" => Some(name),
                bounds => Some(format!("{name} extends {}", bounds.join(" & "))),
            }
        })
    }

    fn java_type(&mut self, depth: usize) -> Option<String> {
        let dimensions = std::iter::repeat_with(|| self.eat(b'[')).take_while(|&eaten| eaten).count();
        let element = match *self.0.split_off_first().filter(|_| depth <= MAX_NESTING)? {
            b'T' => self.name().filter(|_| self.eat(b';'))?,
            b'L' => {
                let mut text = String::new();
                loop {
                    text += &self.name()?;
                    text += &self.bracketed(|parser| parser.type_argument(depth + 1))?;
                    if !self.eat(b'.') {
                        break self.eat(b';').then_some(text)?;
                    }
                    text.push('.');
                }
            }
            letter => FieldType::parse(&[letter])?.to_string(),
        };
        Some(element + &"[]".repeat(dimensions))
    }

    fn type_argument(&mut self, depth: usize) -> Option<String> {
        if self.eat(b'*') {
            return Some("?".into());
        }
        let wildcard = [(b'+', "? extends "), (b'-', "? super ")].into_iter().find(|&(sign, _)| self.eat(sign));
        Some(wildcard.map_or("", |(_, words)| words).to_owned() + &self.java_type(depth)?)
    }
}
