//! Random programs must leave the same variables on the machine as in Lua 5.4.

use std::fmt::Write;
use std::ops::Range;
use std::process::Command;

use super::bench::{Bench, Outcome};
use super::generator::{Program, program};
use super::{condition, file, host, statements};

/// These are the entries of the tasks, which take turns until all have finished.
const TASKS: [usize; 3] = [0, 1, 0];

const DRIVER: &str = "
function run(mock, file, tasks, condition, globals)
  local env = setmetatable({}, {__index = _G})
  local function chunk(text) return assert(load(text, 'chunk', 't', env)) end
  chunk(mock)()
  chunk(file)()
  local out, left = {}, #tasks
  for i, text in ipairs(tasks) do tasks[i] = coroutine.create(chunk(text)) end
  while left > 0 do
    for i, task in ipairs(tasks) do
      if coroutine.status(task) ~= 'dead' then
        assert(coroutine.resume(task))
        env.note(i)
        if coroutine.status(task) == 'dead' then left = left - 1 end
      end
    end
  end
  local function put(value)
    if type(value) == 'table' then
      for _, element in ipairs(value) do put(element) end
    else
      out[#out + 1] = value == true and 1 or value or 0
    end
  end
  put({env.hash, env.hero.x, chunk('return ' .. condition)()})
  for _, name in ipairs(globals) do put(env[name]) end
  print(table.concat(out, ' '))
end
";

/// Gives a line of results for each program.
fn in_lua(programs: &[Program]) -> Vec<String> {
    let mut source = format!("{DRIVER}local mock = [==[{}]==]\n", host::IN_LUA);
    for program in programs {
        let Program {
            file, condition, ..
        } = program;
        let tasks = TASKS.map(|entry| format!("[==[{}]==]", program.entries[entry]));
        let (tasks, globals) = (tasks.join(", "), program.globals.join("', '"));
        let rest = format!("{{{tasks}}}, [==[{condition} ]==], {{'{globals}'}}");
        writeln!(source, "run(mock, [==[{file}]==], {rest})").unwrap();
    }
    let script = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&script, source).unwrap();
    let output = Command::new("lua5.4").arg(script.path()).output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{errors}");
    let lines = String::from_utf8(output.stdout).unwrap();
    lines.lines().map(str::to_owned).collect()
}

/// Gives the line of results, or nothing if the program is beyond the limits of size or time.
fn on_the_machine(program: &Program) -> Option<String> {
    let chunks = [
        statements(&program.entries[0]),
        statements(&program.entries[1]),
        condition(&program.condition),
        file(&program.file),
        statements("note(turn)"),
        file("turn = 0"),
    ];
    let mut bench = match Bench::try_new(&chunks) {
        Ok(bench) => bench,
        Err(errors) if errors[0].message.contains("fits a bank") => return None,
        Err(errors) => return Some(format!("{errors:?}")),
    };
    // The frames touch, so that one which is too small spoils the next.
    let mut end = 0;
    let frames = TASKS.map(|entry| {
        let start = end;
        end += bench.compiled.entries[entry].as_ref().unwrap().frame_bytes;
        start
    });
    let mut outcomes = TASKS.map(|_| None);
    while outcomes.iter().any(|each| each != &Some(Outcome::Finished)) {
        for (task, outcome) in outcomes.iter_mut().enumerate() {
            *outcome = Some(match outcome {
                None => bench.start(TASKS[task], frames[task]),
                Some(Outcome::Suspended) => bench.resume(frames[task]),
                Some(Outcome::Finished) => continue,
                Some(Outcome::Fault(_, cause)) if cause.contains("two seconds") => return None,
                Some(fault) => return Some(format!("{fault:?}")),
            });
            bench.set("turn", task as i16 + 1);
            bench.start(4, 0);
        }
    }
    let holds = u8::from(bench.start(2, 0) == Outcome::Suspended);
    let (hash, x) = (bench.word("wHash", 0) as u16, bench.word("wHeroX", 0));
    let values = program.globals.iter().flat_map(|name| bench.elements(name));
    let values: Vec<_> = values.map(|value| value.to_string()).collect();
    Some(format!("{hash} {x} {holds} {}", values.join(" ")))
}

/// Compares the programs with these seeds, and counts those that both sides ran to their end.
fn compare(seeds: Range<u64>) -> usize {
    let programs: Vec<_> = seeds.clone().map(program).collect();
    let expected = in_lua(&programs);
    assert_eq!(expected.len(), programs.len());
    let mut compared = 0;
    for ((seed, program), expected) in seeds.zip(&programs).zip(expected) {
        if let Some(found) = on_the_machine(program) {
            let (file, entries) = (&program.file, program.entries.join("-- The next entry\n"));
            assert_eq!(found, expected, "seed {seed}:\n{file}\n{entries}");
            compared += 1;
        }
    }
    println!("{compared} of {} programs were compared", programs.len());
    compared
}

#[test]
#[ignore = "needs lua5.4"]
fn random_programs_mean_what_they_mean_in_lua() {
    assert!(compare(0..300) >= 290);
}

#[test]
#[ignore = "needs lua5.4, and a few minutes"]
fn by_hand_thousands_of_random_programs_mean_what_they_mean_in_lua() {
    assert!(compare(1000..6000) >= 4900);
}
