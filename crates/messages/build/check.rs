//! Holding a language to the English, and to what the app can word.

use std::collections::BTreeSet;

use fluent_syntax::ast::{
    CallArguments, Expression, Identifier, InlineExpression as Inline, Message, Pattern,
    PatternElement, VariantKey,
};

use crate::arguments::{DATE, FLAG, NUMBER, type_of};
use crate::folder::Folder;

/// The forms that the app itself asks for. A message has them in every language or in none.
const MANNERS: [&str; 2] = ["brief", "touch"];
const DEEPEST_REFERENCE: usize = 8;
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// The calls that `src/locale` words alike in the app and in a browser, with their options in order.
const CALLS: [(&str, &str, &str); 8] = [
    ("NUMBER", NUMBER, ""),
    ("NUMBER", NUMBER, r#"useGrouping: "false""#),
    ("DATETIME", DATE, r#"dateStyle: "long""#),
    ("DATETIME", DATE, r#"dateStyle: "medium""#),
    ("DATETIME", DATE, r#"day: "numeric", month: "long""#),
    ("DATETIME", DATE, r#"month: "long", year: "numeric""#),
    ("DATETIME", DATE, r#"weekday: "long""#),
    ("DATETIME", DATE, r#"weekday: "short""#),
];

/// What the code knows of a message.
pub(crate) struct Signature {
    pub(crate) id: String,
    pub(crate) arguments: BTreeSet<String>,
    manners: Vec<&'static str>,
}

/// The messages that every language must have.
pub(crate) fn signatures(english: &Folder) -> Result<Vec<Signature>, String> {
    let of = |it| signature(english, it).map_err(|fault| english.blame(&it.id.name, &fault));
    english.whole_messages().map(of).collect()
}

/// The error has a line for each fault.
pub(crate) fn check(folder: &Folder, signatures: &[Signature]) -> Result<(), String> {
    let unknown = (folder.whole_messages().map(|message| &message.id.name))
        .filter(|id| signatures.iter().all(|english| english.id != **id))
        .map(|id| folder.blame(id, "English has no such message"));
    let unlike = signatures.iter().filter_map(|english| {
        let fault = compare(folder, english).err()?;
        Some(folder.blame(&english.id, &fault))
    });
    match &Vec::from_iter(unknown.chain(unlike))[..] {
        [] => Ok(()),
        faults => Err(faults.join("\n")),
    }
}

fn compare(folder: &Folder, english: &Signature) -> Result<(), String> {
    let own = signature(folder, folder.message(&english.id).ok_or("it is missing")?)?;
    if own.manners != english.manners {
        let manners = &english.manners;
        return Err(format!("of the forms {MANNERS:?}, English has {manners:?}"));
    }
    if own.arguments != english.arguments {
        let (used, wanted) = (own.arguments, Vec::from_iter(&english.arguments));
        return Err(format!("it uses {used:?}, and English {wanted:?}"));
    }
    Ok(())
}

fn signature(folder: &Folder, message: &Message<String>) -> Result<Signature, String> {
    let mut scope = Scope {
        folder,
        used: BTreeSet::new(),
        parameters: None,
        depth: 0,
    };
    scope.pattern(message.value.as_ref().ok_or("it has no text")?)?;
    for form in &message.attributes {
        scope.pattern(&form.value)?;
    }
    let has = |manner: &&str| folder.pattern(&message.id.name, Some(manner)).is_some();
    Ok(Signature {
        id: message.id.name.clone(),
        arguments: scope.used,
        manners: MANNERS.into_iter().filter(has).collect(),
    })
}

/// It checks each piece of one message, and gathers the arguments that they use.
struct Scope<'a> {
    folder: &'a Folder,
    used: BTreeSet<String>,
    /// A term sees only what it is called with, and none of the message's arguments.
    parameters: Option<Vec<String>>,
    depth: usize,
}

impl Scope<'_> {
    fn pattern(&mut self, pattern: &Pattern<String>) -> Result<(), String> {
        pattern.elements.iter().try_for_each(|it| match it {
            PatternElement::TextElement { .. } => Ok(()),
            PatternElement::Placeable { expression } => self.expression(expression),
        })
    }

    fn expression(&mut self, expression: &Expression<String>) -> Result<(), String> {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => variants.iter().try_for_each(|variant| {
                self.choice(selector, &variant.key)?;
                self.pattern(&variant.value)
            }),
        }
    }

    fn inline(&mut self, inline: &Inline<String>) -> Result<(), String> {
        match inline {
            Inline::StringLiteral { .. } => Ok(()),
            Inline::VariableReference { id } => self.variable(&id.name),
            Inline::FunctionReference { id, arguments } => {
                self.variable(subject_of(&id.name, arguments)?)
            }
            Inline::MessageReference { id, attribute } => self.reference(&id.name, attribute),
            Inline::TermReference {
                id,
                attribute,
                arguments,
            } => {
                let named = arguments.iter().flat_map(|call| &call.named);
                let names = named.map(|it| it.name.name.clone()).collect();
                let outer = self.parameters.replace(names);
                self.reference(&format!("-{}", id.name), attribute)?;
                self.parameters = outer;
                Ok(())
            }
            _ => Err("braces may hold a variable, a choice, a call, a reference or text".into()),
        }
    }

    fn reference(&mut self, id: &str, form: &Option<Identifier<String>>) -> Result<(), String> {
        let form = form.as_ref().map(|it| it.name.as_str());
        let name = form.map_or(id.to_owned(), |form| format!("{id}.{form}"));
        if self.depth == DEEPEST_REFERENCE {
            return Err(format!("{name} refers to itself"));
        }
        let pattern = (self.folder.pattern(id, form)).ok_or(format!("there is no {name}"))?;
        // The catalogue drops the ids of these.
        if self.folder.whole_messages().any(|it| it.id.name == id) {
            return Err(format!("{id} is neither a part nor a term"));
        }
        self.depth += 1;
        self.pattern(pattern)?;
        self.depth -= 1;
        Ok(())
    }

    fn variable(&mut self, name: &str) -> Result<(), String> {
        if let Some(given) = &self.parameters {
            return match given.iter().any(|it| it == name) {
                true => Ok(()),
                false => Err(format!("a term is not given ${name}")),
            };
        }
        let (argument, form) = name.split_once('-').unwrap_or((name, ""));
        let exists = match type_of(argument) {
            _ if argument == name => true,
            NUMBER => type_of(name) == FLAG,
            DATE => false,
            _ => self.folder.has_form(form),
        };
        if !exists {
            return Err(format!("${argument} has no form {form:?}"));
        }
        self.used.insert(argument.to_owned());
        Ok(())
    }

    fn choice(
        &mut self,
        selector: &Inline<String>,
        key: &VariantKey<String>,
    ) -> Result<(), String> {
        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = key;
        let name = match selector {
            Inline::VariableReference { .. } if self.parameters.is_some() => return Ok(()),
            Inline::VariableReference { id } => &id.name,
            Inline::TermReference { .. } => return self.inline(selector),
            _ => return Err("a choice goes by a variable or by a term's attribute".into()),
        };
        match type_of(name) {
            NUMBER if PLURALS.contains(&key.as_str()) || key.parse::<usize>().is_ok() => {}
            FLAG if key == "yes" || key == "no" => {}
            _ => return Err(format!("${name} is never [{key}]")),
        }
        self.variable(name)
    }
}

/// The variable that a function is called on, if the call is one of `CALLS`.
fn subject_of<'a>(function: &str, call: &'a CallArguments<String>) -> Result<&'a str, String> {
    if CALLS.iter().all(|(known, ..)| *known != function) {
        return Err(format!("there is no function {function}"));
    }
    let [Inline::VariableReference { id }] = &call.positional[..] else {
        return Err(format!("{function} takes one variable"));
    };
    let options = BTreeSet::from_iter(call.named.iter().map(|option| match &option.value {
        Inline::StringLiteral { value } => format!("{}: \"{value}\"", option.name.name),
        _ => option.name.name.clone(),
    }));
    let (name, options) = (&id.name, Vec::from_iter(options).join(", "));
    match CALLS.contains(&(function, type_of(name), &options)) {
        true => Ok(name),
        false => Err(format!("{function} cannot word ${name} with ({options})")),
    }
}
