//! What keeps a script from hurting the host: no I/O, and caps on work, depth and memory.
//!
//! Rhai's own limits restart in every nested call and miss several ways to allocate, so the caps
//! that matter are kept here, for a whole step.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use ager_engine::Game;
use rhai::packages::{self, Package};
use rhai::{Dynamic, Engine, EvalAltResult, Position};

/// Reports the bytes that the process has allocated.
pub type HeapGauge = fn() -> usize;

/// A thread with this much stack runs scripts where it stands; any other gets a stack for each call.
pub const STACK_BYTES: usize = 512 << 20;
/// Enough to drop the deepest value that fits in `STEP_HEAP_BYTES`, which Rust does by recursion.
const STACK_RESERVE: usize = 256 << 20;
const OPERATIONS: u64 = 5_000_000;
/// A world may take longer over building itself, as one that generates a maze does.
const START_OPERATIONS: u64 = 200_000_000;
const START_TIME: Duration = Duration::from_secs(30);
const STEP_TIME: Duration = Duration::from_secs(5);
const STEP_HEAP_BYTES: usize = 64 << 20;
const GAME_HEAP_BYTES: usize = 2 << 30;
/// Calls within one script, and calls that pass through the host, each.
const CALL_DEPTH: usize = 4_000;
pub const MAX_TEXT_BYTES: usize = 1 << 20;
pub const MAX_ELEMENTS: usize = 100_000;

pub type Outcome<T> = Result<T, Box<EvalAltResult>>;

scoped_tls_hkt::scoped_thread_local!(static mut GAME: Game);

/// Reaches the game from a function that a script has called.
pub fn with_game<T>(body: impl FnOnce(&mut Game) -> T) -> T {
    GAME.with(body)
}

pub fn with_deep_stack<T>(body: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(STACK_RESERVE + (STACK_BYTES - STACK_RESERVE) / 2, STACK_BYTES, body)
}

/// The limit that a script ran into.
#[derive(Clone, Copy, Debug)]
pub enum Breach {
    /// With the allowance.
    Operations(u64),
    Time(Duration),
    Memory,
    Depth,
}

impl std::fmt::Display for Breach {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Operations(allowance) => {
                write!(formatter, "it was still running after {allowance} operations")
            }
            Self::Time(time) => {
                write!(formatter, "it was still running after {} seconds", time.as_secs())
            }
            Self::Memory => write!(
                formatter,
                "it used too much memory (the limits are {} MiB in a step, {} GiB in a game, \
                 {} MiB in a string and {MAX_ELEMENTS} elements in an array or a map)",
                STEP_HEAP_BYTES >> 20,
                GAME_HEAP_BYTES >> 30,
                MAX_TEXT_BYTES >> 20
            ),
            Self::Depth => {
                write!(formatter, "its calls were nested too deeply (the limit is {CALL_DEPTH})")
            }
        }
    }
}

pub struct Guard {
    heap: HeapGauge,
    heap_at_start: usize,
    /// When this step first ran a script.
    heap_before_step: Cell<Option<usize>>,
    /// Read at the first check of the time, which most steps end before.
    step_began: Cell<Option<Instant>>,
    operations: Cell<u64>,
    pub allowance: Cell<u64>,
    is_starting: Cell<bool>,
    depth: Cell<usize>,
    breach: Cell<Option<Breach>>,
    /// These two stay set, and stop every operation, because a script can catch the error itself.
    ended: Cell<bool>,
    halted: Cell<bool>,
}

impl Guard {
    pub fn new(heap: HeapGauge) -> Rc<Self> {
        Rc::new(Self {
            heap,
            heap_at_start: heap(),
            heap_before_step: Cell::new(None),
            step_began: Cell::new(None),
            operations: Cell::new(0),
            allowance: Cell::new(OPERATIONS),
            is_starting: Cell::new(false),
            depth: Cell::new(0),
            breach: Cell::new(None),
            ended: Cell::new(false),
            halted: Cell::new(false),
        })
    }

    pub fn begin_step(&self) {
        self.heap_before_step.set(None);
        self.step_began.set(None);
        self.operations.set(0);
        self.is_starting.set(false);
        self.breach.set(None);
        self.ended.set(false);
        self.halted.set(false);
    }

    /// A step in which a world builds itself, which nobody is kept waiting by.
    pub fn begin_start(&self) {
        self.begin_step();
        self.is_starting.set(true);
    }

    /// Runs Rhai code with the game within its reach.
    pub fn run<T>(&self, game: &mut Game, body: impl FnOnce() -> Outcome<T>) -> Outcome<T> {
        let depth = self.depth.get();
        if depth >= CALL_DEPTH {
            return Err(self.breached(Breach::Depth));
        }
        if self.heap_before_step.get().is_none() {
            self.heap_before_step.set(Some((self.heap)()));
        }
        self.depth.set(depth + 1);
        let result = GAME.set(game, || if depth == 0 { with_deep_stack(body) } else { body() });
        self.depth.set(depth);
        if self.is_stopping() && result.is_ok() { Err(stop()) } else { result }
    }

    pub fn is_outermost(&self) -> bool {
        self.depth.get() == 0
    }

    /// Unwinds to the hook that is running, which then counts as handled.
    pub fn end(&self) -> Box<EvalAltResult> {
        self.ended.set(true);
        stop()
    }

    pub fn take_ended(&self) -> bool {
        self.ended.take()
    }

    /// Unwinds every script, because the step will be taken back.
    pub fn halt(&self) -> Box<EvalAltResult> {
        self.halted.set(true);
        stop()
    }

    pub fn breached(&self, breach: Breach) -> Box<EvalAltResult> {
        self.breach.set(self.breach.get().or(Some(breach)));
        self.halt()
    }

    /// The limit behind an error, if it came from one.
    pub fn breach(&self, error: &EvalAltResult) -> Option<Breach> {
        self.breach.get().or(match error.unwrap_inner() {
            EvalAltResult::ErrorStackOverflow(_) => Some(Breach::Depth),
            EvalAltResult::ErrorDataTooLarge(..) | EvalAltResult::ErrorTooManyVariables(_) => {
                Some(Breach::Memory)
            }
            _ => None,
        })
    }

    pub fn is_stopping(&self) -> bool {
        self.ended.get() || self.halted.get()
    }

    /// Fails if scripts must stop.
    pub fn count_operation(&self) -> Outcome<()> {
        match self.measure() {
            Some(breach) => Err(self.breached(breach)),
            None if self.is_stopping() => Err(stop()),
            None => Ok(()),
        }
    }

    fn measure(&self) -> Option<Breach> {
        let heap_before = self.heap_before_step.get()?;
        let operations = self.operations.get() + 1;
        self.operations.set(operations);
        let heap = (self.heap)();
        let (allowance, time) = if self.is_starting.get() {
            (START_OPERATIONS, START_TIME)
        } else {
            (self.allowance.get(), STEP_TIME)
        };
        if operations > allowance {
            Some(Breach::Operations(allowance))
        } else if heap.saturating_sub(heap_before) > STEP_HEAP_BYTES
            || heap.saturating_sub(self.heap_at_start) > GAME_HEAP_BYTES
        {
            Some(Breach::Memory)
        } else if !operations.is_multiple_of(16) {
            None
        } else if stacker::remaining_stack().is_some_and(|left| left < STACK_RESERVE) {
            Some(Breach::Depth)
        } else {
            let began = self.step_began.get().unwrap_or_else(Instant::now);
            self.step_began.set(Some(began));
            (began.elapsed() > time).then_some(Breach::Time(time))
        }
    }
}

fn stop() -> Box<EvalAltResult> {
    EvalAltResult::ErrorTerminated(Dynamic::UNIT, Position::NONE).into()
}

/// An engine with operators and loops, but no library.
pub fn bare_engine(guard: &Rc<Guard>) -> Engine {
    // Otherwise closures get different names in each process. It fails only if already done.
    rhai::config::hashing::set_hashing_seed(Some([1, 2, 3, 4])).ok();
    let mut engine = Engine::new_raw();
    packages::BasicIteratorPackage::new().register_into_engine(&mut engine);
    engine
        .set_max_call_levels(CALL_DEPTH)
        .set_max_string_size(MAX_TEXT_BYTES)
        .set_max_array_size(MAX_ELEMENTS)
        .set_max_map_size(MAX_ELEMENTS)
        .disable_symbol("eval")
        .disable_symbol("curry");
    let guard = Rc::clone(guard);
    engine.on_progress(move |_| guard.count_operation().err().map(|_| Dynamic::UNIT));
    engine
}

/// Adds those of Rhai's packages that cannot reach files, the clock or the thread.
pub fn add_standard_library(engine: &mut Engine, guard: &Rc<Guard>) {
    packages::ArithmeticPackage::new().register_into_engine(engine);
    packages::LogicPackage::new().register_into_engine(engine);
    packages::BasicStringPackage::new().register_into_engine(engine);
    packages::MoreStringPackage::new().register_into_engine(engine);
    packages::BasicFnPackage::new().register_into_engine(engine);
    packages::BasicMathPackage::new().register_into_engine(engine);
    packages::BasicArrayPackage::new().register_into_engine(engine);
    packages::BasicMapPackage::new().register_into_engine(engine);
    engine.on_print(|text| tracing::info!("{}", text.escape_debug()));
    engine.on_debug(|text, _, position| tracing::debug!("{position}: {}", text.escape_debug()));

    // Rhai's own asks for all its memory before any limit is checked.
    let replace = |guard: Rc<Guard>| {
        move |text: &mut rhai::ImmutableString, from: &str, to: &str| {
            *text = checked_replace(text, from, to)
                .ok_or_else(|| guard.breached(Breach::Memory))?
                .into();
            Outcome::Ok(())
        }
    };
    engine.register_fn("replace", replace(Rc::clone(guard)));
    let replace = replace(Rc::clone(guard));
    engine.register_fn("replace", move |text: &mut rhai::ImmutableString, from: char, to: &str| {
        replace(text, &from.to_string(), to)
    });
}

/// `None` if the result would be too long.
pub fn checked_replace(text: &str, from: &str, to: &str) -> Option<String> {
    let growth = text.matches(from).count().saturating_mul(to.len().saturating_sub(from.len()));
    (growth <= MAX_TEXT_BYTES).then(|| text.replace(from, to))
}
