//! Writes the file from which the Lua language server learns the engine's calls and fields.

use super::{Call, Field, Host, Parameter, Type};

/// Describes what a maker can use of the host and of `prelude`.
pub(crate) fn definitions(host: &impl Host, prelude: &str) -> String {
    let mut parts = vec!["---@meta\n".to_owned()];
    let mut fields = host.fields();
    fields.retain(|field| is_public(field.owner) && is_public(field.name));
    let mut owners = Vec::new();
    for field in &fields {
        if !owners.contains(&field.owner) {
            owners.push(field.owner);
            parts.push(describe_owner(field.owner, &fields));
        }
    }
    let functions = prelude_functions(prelude);
    let is_hidden = |call: &Call| functions.iter().any(|(name, _)| *name == call.name);
    let calls = host.calls().into_iter();
    let calls = calls.filter(|call| is_public(call.name) && !is_hidden(call));
    parts.extend(calls.map(|call| describe_call(&call)));
    parts.extend(functions.into_iter().map(|(_, text)| text));
    parts.join("\n")
}

fn is_public(name: &str) -> bool {
    !name.starts_with('_')
}

fn type_name(kind: Type) -> &'static str {
    match kind {
        Type::Number => "integer",
        Type::Boolean => "boolean",
    }
}

fn describe_owner(owner: &str, fields: &[Field]) -> String {
    // The class has a prefix because `self` is a type of the language server's own.
    let mut text = format!("---@class toehold.{owner}\n");
    for field in fields.iter().filter(|field| field.owner == owner) {
        let (name, kind) = (field.name, type_name(field.kind));
        let help = field.help.replace('\n', " ");
        let note = field.write.map_or(" It cannot be set.", |_| "");
        text += &format!("---@field {name} {kind} {help}{note}\n");
    }
    text + owner + " = {}\n"
}

fn describe_call(call: &Call) -> String {
    let help = call.help.lines();
    let mut text: String = help.map(|line| format!("---{line}\n")).collect();
    for (index, (name, parameter)) in call.parameters.iter().enumerate() {
        let optional = if index < call.required { "" } else { "?" };
        let kind = match parameter {
            Parameter::Number => "integer",
            Parameter::Boolean => "boolean",
            Parameter::Speed => "number",
            Parameter::Name => "string",
            Parameter::Text => "string|integer",
        };
        text += &format!("---@param {name}{optional} {kind}\n");
    }
    if let Some(result) = call.result {
        text += &format!("---@return {}\n", type_name(result));
    }
    let names: Vec<_> = call.parameters.iter().map(|&(name, _)| name).collect();
    text + &format!("function {}({}) end\n", call.name, names.join(", "))
}

/// Finds each public function whose heading is one unindented line, and gives its name and its
/// definition with the `---` comments above it.
fn prelude_functions(prelude: &str) -> Vec<(&str, String)> {
    let mut functions = Vec::new();
    let mut comments = String::new();
    for line in prelude.lines() {
        if line.starts_with("---") {
            comments = comments + line + "\n";
            continue;
        }
        if let Some(rest) = line.strip_prefix("function ")
            && let Some((name, rest)) = rest.split_once('(')
            && let Some((parameters, _)) = rest.split_once(')')
            && is_public(name)
        {
            let text = format!("{comments}function {name}({parameters}) end\n");
            functions.push((name, text));
        }
        comments.clear();
    }
    functions
}
