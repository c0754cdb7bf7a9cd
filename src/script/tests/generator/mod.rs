//! Writes seeded random programs whose numbers always fit 16 bits and whose loops always end.

mod expression;

use super::Random;

/// No value of a small variable is larger than this, either way. A wide one can hold `WIDE`.
const SMALL: i32 = 100;
const WIDE: i32 = 32767;

pub(super) struct Program {
    pub file: String,
    pub entries: Vec<String>,
    pub condition: String,
    /// The names of the global variables.
    pub globals: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Small,
    Wide,
    Boolean,
}

const KINDS: [Kind; 4] = [Kind::Small, Kind::Small, Kind::Wide, Kind::Boolean];

#[derive(Clone)]
struct Variable {
    name: String,
    kind: Kind,
    is_array: bool,
    is_fixed: bool,
}

#[derive(Clone)]
struct Function {
    name: String,
    parameters: Vec<Variable>,
    result: Kind,
}

struct Generator {
    random: Random,
    variables: Vec<Variable>,
    functions: Vec<Function>,
    names: usize,
    /// The type of the present function's result. An entry has none.
    result: Option<Kind>,
    loops: usize,
    /// How many more calls the present function may make, which bounds the time that it takes.
    calls_left: usize,
    is_pure: bool,
}

pub(super) fn program(seed: u64) -> Program {
    let mut generator = Generator {
        random: Random(seed),
        variables: Vec::new(),
        functions: Vec::new(),
        names: 0,
        result: None,
        loops: 0,
        calls_left: 0,
        is_pure: false,
    };
    let (mut file, globals) = generator.top_level_variables();
    for _ in 0..generator.random.below(6) {
        file += &generator.function();
    }
    generator.result = None;
    let entries = (0..2).map(|_| {
        generator.calls_left = 5;
        generator.block(3)
    });
    let entries = entries.collect();
    (generator.is_pure, generator.calls_left) = (true, 0);
    Program {
        file,
        entries,
        condition: generator.value(Kind::Boolean, 3),
        globals,
    }
}

impl Generator {
    fn new_variable(&mut self, kind: Kind, is_array: bool) -> Variable {
        self.names += 1;
        Variable {
            name: format!("v{}", self.names),
            kind,
            is_array,
            is_fixed: false,
        }
    }

    fn any_new_variable(&mut self) -> Variable {
        let (kind, is_array) = (self.random.pick(&KINDS), self.random.one_in(4));
        self.new_variable(kind, is_array)
    }

    fn top_level_variables(&mut self) -> (String, Vec<String>) {
        let mut text = "never = false\n".to_owned();
        for kind in KINDS {
            for is_array in [false, false, true] {
                let variable = self.new_variable(kind, is_array);
                let value = self.first_value(&variable, |this| this.literal_of(kind));
                text += &format!("{} = {value}\n", variable.name);
                self.variables.push(variable);
            }
        }
        let globals = self.variables.iter().map(|each| each.name.clone());
        (text, globals.collect())
    }

    fn first_value(&mut self, variable: &Variable, value: impl Fn(&mut Self) -> String) -> String {
        if !variable.is_array {
            return value(self);
        }
        let elements: Vec<_> = (0..=self.random.below(4)).map(|_| value(self)).collect();
        format!("{{{}}}", elements.join(", "))
    }

    fn function(&mut self) -> String {
        let count = self.random.below(4);
        let function = Function {
            name: format!("f{}", self.functions.len()),
            parameters: (0..count).map(|_| self.any_new_variable()).collect(),
            result: self.random.pick(&KINDS),
        };
        let outer = self.variables.len();
        self.variables.extend(function.parameters.clone());
        (self.result, self.calls_left) = (Some(function.result), 2);
        let names = function.parameters.iter().map(|each| each.name.as_str());
        let names = names.collect::<Vec<_>>().join(", ");
        let mut text = format!("function {}({names})\n", function.name);
        // A second name for an array can be made only once the parameter is known to be one.
        for array in function.parameters.iter().filter(|each| each.is_array) {
            text += &format!("note(#{})\n", array.name);
        }
        if self.random.one_in(6) {
            text += "if never then pad() end\n";
        }
        text += &self.open_block(2);
        text += &format!("return {}\nend\n", self.value(function.result, 2));
        self.variables.truncate(outer);
        self.functions.push(function);
        text
    }

    fn block(&mut self, depth: usize) -> String {
        let outer = self.variables.len();
        let text = self.open_block(depth);
        self.variables.truncate(outer);
        text
    }

    fn open_block(&mut self, depth: usize) -> String {
        let count = 1 + self.random.below(2 + depth);
        (0..count).map(|_| self.statement(depth) + "\n").collect()
    }

    fn statement(&mut self, depth: usize) -> String {
        match self.random.below(if depth == 0 { 12 } else { 18 }) {
            0..=2 => self.assignment(1),
            3 => self.assignment(3),
            4 | 5 => self.local(),
            6 => format!("wait({})", self.value(Kind::Wide, 1)),
            7 => format!("note({})", self.value(Kind::Wide, 3)),
            8 => {
                let [first, second] = [(); 2].map(|()| self.value(Kind::Wide, 2));
                format!("say('n ' .. ({first}) .. ' and ' .. ({second}))")
            }
            9 => self.update(),
            10 => self.call(None, 2).unwrap_or("wait()".to_owned()),
            11 => self.early_exit(),
            12..=14 => self.choice(depth - 1),
            _ if self.loops < 2 => self.any_loop(depth - 1),
            _ => format!("do\n{}end", self.block(depth - 1)),
        }
    }

    fn local(&mut self) -> String {
        let mut variable = self.any_new_variable();
        let kind = variable.kind;
        let value = match variable.is_array && self.random.one_in(3) {
            true => self.variable(kind, true).name,
            false => self.first_value(&variable, |this| this.value(kind, 2)),
        };
        variable.is_fixed = self.random.one_in(5);
        if self.random.one_in(4) {
            variable.name = self.variable(kind, variable.is_array).name;
            self.hide(&variable.name, variable.is_fixed);
        }
        let attribute = if variable.is_fixed { " <const>" } else { "" };
        let text = format!("local {}{attribute} = {value}", variable.name);
        self.variables.push(variable);
        text
    }

    /// Keeps a name from being set once a constant has hidden it.
    fn hide(&mut self, name: &str, is_fixed: bool) {
        for variable in self.variables.iter_mut().filter(|each| each.name == name) {
            variable.is_fixed |= is_fixed;
        }
    }

    fn target(&mut self, kind: Kind) -> String {
        let variable = self.variable(kind, false);
        match (self.random.below(8), kind) {
            (0, Kind::Wide) => "hero.x".to_owned(),
            (0, Kind::Boolean) => "hero.is_hurt".to_owned(),
            (3.., _) if !variable.is_fixed => variable.name,
            _ => self.element(kind, 1),
        }
    }

    fn assignment(&mut self, count: usize) -> String {
        let kinds: Vec<_> = (0..count).map(|_| self.random.pick(&KINDS)).collect();
        let targets: Vec<_> = kinds.iter().map(|&kind| self.target(kind)).collect();
        let values: Vec<_> = kinds.iter().map(|&kind| self.value(kind, 3)).collect();
        format!("{} = {}", targets.join(", "), values.join(", "))
    }

    fn update(&mut self) -> String {
        let Variable { name, is_fixed, .. } = self.variable(Kind::Wide, false);
        let operator = self.random.pick(&["+", "+", "-", "&", "|", "~"]);
        let calls = std::mem::take(&mut self.calls_left);
        let amount = match self.random.one_in(3) {
            true => "1".to_owned(),
            false => self.value(Kind::Small, 1),
        };
        self.calls_left = calls;
        let change = format!("{name} = {name} {operator} ({amount})");
        match is_fixed {
            true => format!("note({name})"),
            false => format!("if {name} > -32000 and {name} < 32000 then {change} end"),
        }
    }

    fn early_exit(&mut self) -> String {
        let exit = match self.result {
            _ if self.loops > 0 && !self.random.one_in(4) => "break".to_owned(),
            Some(kind) => format!("return {}", self.value(kind, 1)),
            None => "return".to_owned(),
        };
        let [first, second] = [(); 2].map(|()| self.value(Kind::Boolean, 1));
        format!("if ({first}) and ({second}) then {exit} end")
    }

    fn choice(&mut self, depth: usize) -> String {
        let arms = (0..=self.random.below(3)).map(|_| {
            let condition = self.value(Kind::Boolean, 2);
            format!("if {condition} then\n{}", self.block(depth))
        });
        let arms = arms.collect::<Vec<_>>().join("else");
        match self.random.one_in(2) {
            true => format!("{arms}else\n{}end", self.block(depth)),
            false => arms + "end",
        }
    }

    fn any_loop(&mut self, depth: usize) -> String {
        let outer = self.variables.len();
        let counter = self.new_variable(Kind::Wide, false);
        let name = counter.name.clone();
        let form = self.random.below(4);
        let heading = match form {
            0 => format!(
                "while {name}_ < 3 and ({}) do",
                self.value(Kind::Boolean, 1)
            ),
            1 => "repeat".to_owned(),
            _ => format!("for {name} = {} do", self.range()),
        };
        self.variables.push(counter);
        self.loops += 1;
        let start = format!("local {name}_ = 0\n");
        let body = self.open_block(depth);
        self.loops -= 1;
        let count = format!("{name}_ = {name}_ + 1 local {name} = {name}_\n");
        let text = match form {
            0 => format!("{start}{heading}\n{count}{body}end"),
            1 => {
                let condition = self.value(Kind::Boolean, 1);
                format!("{start}{heading}\n{count}{body}until {name}_ > 2 or {condition}")
            }
            _ => format!("{heading}\n{body}end"),
        };
        self.variables.truncate(outer);
        text
    }

    /// Writes the numbers of a `for` with few turns, some of them at the ends of the range.
    fn range(&mut self) -> String {
        let [first, second, third] = [(); 3].map(|()| self.value(Kind::Wide, 1));
        let far = self.random.pick(&[20000, -20000, 32767, -32768]);
        match self.random.below(8) {
            0 => "1, 3".to_owned(),
            1 => format!("1, #{}", self.variable(Kind::Small, true).name),
            2 => format!("({first}) % 5, ({second}) % 3, -1"),
            3 => format!("32767 - ({first}) % 4, 32767, 1 + ({second}) % 3"),
            4 => format!("-32767 + ({first}) % 4, -32767, -1 - ({second}) % 3"),
            5 => format!("{first}, {second}, {far}"),
            6 => format!("({first}) % 7 - 3, ({second}) % 7 - 3, ({third}) % 7 - 3 | 1"),
            _ => format!("({first}) % 5 - 2, ({second}) % 4"),
        }
    }
}
