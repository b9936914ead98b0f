//! The functions that translated code calls.
//!
//! The commonest take their values in an array. For a `Dynamic` parameter Rhai would search its
//! functions anew, in each hook, for every mix of types.

use std::rc::Rc;

use ager_engine::Game;
use ager_engine::source::Span;
use rhai::{Array, Dynamic, Engine, EvalAltResult, NativeCallContext as Caller, Position};

use super::java::{Evaluated, Exception, Java, Problem};
use super::{Context, Host, api, operators};
use crate::sandbox::{self, Outcome, with_game};

/// A problem on its way out through Rhai, with its place in the author's file.
#[derive(Clone, Debug)]
pub struct Raised {
    pub span: Option<Span>,
    pub message: String,
    pub exception: Option<Rc<Exception>>,
}

impl Raised {
    pub fn within(error: &EvalAltResult) -> Option<Self> {
        if let EvalAltResult::ErrorRuntime(thrown, _) = error.unwrap_inner() {
            thrown.clone().try_cast()
        } else {
            None
        }
    }
}

/// A `return`, `break` or `continue`, thrown so that a `finally` can run on its way out.
#[derive(Clone)]
struct Leaving(i64, Dynamic);

/// Registers a function whose first argument is its site, and which can fail there.
macro_rules! fallible {
    ($engine:ident, $context:ident, $name:literal, |$host:pat_param, $game:pat_param $(, $argument:ident: $type:ty)*| $body:expr) => {{
        let context = Rc::clone($context);
        $engine.register_fn($name, move |caller: Caller, site: i64 $(, $argument: $type)*| {
            let $host = Host { engine: caller.engine(), context: &context };
            context.site.set(site as usize);
            let result: Evaluated = with_game(|$game: &mut Game| $body);
            result.map(Java::into_dynamic).map_err(|problem| raise(&context, Some(site), problem))
        });
    }};
}

pub fn new_engine(context: &Rc<Context>) -> Engine {
    let mut engine = sandbox::bare_engine(&context.guard);
    // The BeanShell parser has bounded the depth already.
    engine.set_max_expr_depths(0, 0).set_optimization_level(rhai::OptimizationLevel::None);
    engine.register_fn("!", |flag: bool| !flag);
    register_values(&mut engine, context);
    register_calls(&mut engine, context);
    register_arrays(&mut engine, context);
    register_exceptions(&mut engine, context);
    engine
}

fn java(value: Dynamic) -> Java {
    Java::from_dynamic(value)
}

fn javas(values: Array) -> Vec<Java> {
    values.into_iter().map(java).collect()
}

fn register_values(engine: &mut Engine, context: &Rc<Context>) {
    engine
        .register_fn("undefined", || Java::Void)
        .register_fn("long", Java::Long)
        .register_fn("double", |bits: i64| Java::Double(f64::from_bits(bits as u64)))
        .register_fn("blank", |declared: &str| Java::blank(declared).into_dynamic())
        .register_fn("instance", |value: Dynamic, class: &str| {
            with_game(|game| java(value).is_a(class, &game.world))
        });
    fallible!(engine, context, "truth", |_, game, value: Dynamic| match java(value) {
        flag @ Java::Bool(_) => Ok(flag),
        other => Err(Problem::Mistake(format!(
            "a condition must be true or false, not {}",
            other.class(&game.world)
        ))),
    });
    fallible!(engine, context, "unary", |_, game, operator: &str, operand: Dynamic| {
        operators::unary(operator, &java(operand), &game.world)
    });
    fallible!(engine, context, "binary", |_, game, operator: &str, operands: Array| {
        let mut operands = operands.into_iter().map(java);
        let [left, right] = [(); 2].map(|()| operands.next().unwrap_or_default());
        operators::binary(operator, &left, &right, &game.world)
    });
    fallible!(engine, context, "convert", |_, game, to: &str, value: Dynamic| java(value)
        .convert(to, &game.world));
    fallible!(engine, context, "load", |host, game, name: &str| {
        host.context
            .load(&game.world, name)
            .ok_or_else(|| Problem::Mistake(format!("there is no variable `{name}`")))
    });
    let shared = Rc::clone(context);
    engine.register_fn("peek", move |name: &str| {
        with_game(|game| shared.load(&game.world, name).unwrap_or(Java::Void).into_dynamic())
    });
    let shared = Rc::clone(context);
    engine.register_fn("store", move |name: &str, value: Dynamic| {
        with_game(|game| shared.store(&mut game.world, name, java(value)))
    });
}

fn register_calls(engine: &mut Engine, context: &Rc<Context>) {
    fallible!(engine, context, "field", |_, game, owner: Dynamic, name: &str| api::field(
        &game.world,
        &java(owner),
        name
    ));
    fallible!(engine, context, "function", |host, game, name: &str, arguments: Array| {
        api::call_function(host, game, name, &javas(arguments))
    });
    fallible!(engine, context, "method", |host, game, name: &str, values: Array| {
        let values = javas(values);
        let (receiver, arguments) = values.split_first().unwrap_or((&Java::Null, &[]));
        api::call_method(host, game, receiver, name, arguments)
    });
}

fn register_arrays(engine: &mut Engine, context: &Rc<Context>) {
    engine.register_fn("array", |elements: Array| Java::list(javas(elements)));
    fallible!(engine, context, "element", |_, game, array: Dynamic, index: Dynamic| {
        api::lists::element(&game.world, &java(array), &java(index))
    });
    fallible!(
        engine,
        context,
        "set_element",
        |_, _, array: Dynamic, index: Dynamic, value: Dynamic| {
            api::lists::replace_element(&java(array), &java(index), java(value))
        }
    );
    fallible!(engine, context, "blank_array", |host, _, element: &str, sizes: Array| {
        api::lists::filled_array(host.context, &Java::blank(element), &javas(sizes))
    });
    let shared = Rc::clone(context);
    engine.register_fn("elements", move |site: i64, collection: Dynamic| -> Outcome<Array> {
        let elements = with_game(|game| java(collection).elements(&game.world));
        let elements = elements.ok_or_else(|| {
            raise(&shared, Some(site), Problem::Mistake("this is not a list or an array".into()))
        })?;
        Ok(elements.into_iter().map(Java::into_dynamic).collect())
    });
}

fn register_exceptions(engine: &mut Engine, context: &Rc<Context>) {
    fallible!(engine, context, "broken", |_, _| Err(Problem::Mistake(
        "this statement could not be translated".into()
    )));
    fallible!(engine, context, "raise", |_, game, value: Dynamic| match java(value) {
        Java::Exception(exception) => Err(Problem::Thrown(exception)),
        other => Err(Problem::Mistake(format!("{} cannot be thrown", other.class(&game.world)))),
    });
    engine
        .register_fn("leaving", |how: i64, value: Dynamic| Leaving(how, value))
        .register_fn("is_leaving", |thrown: Dynamic, how: i64| {
            thrown.try_cast::<Leaving>().is_some_and(|leaving| leaving.0 == how)
        })
        .register_fn("carried", |leaving: Leaving| leaving.1);
    let exception =
        |thrown: Dynamic| thrown.try_cast::<Raised>().and_then(|raised| raised.exception);
    engine
        .register_fn("catches", move |thrown: Dynamic, class: &str| {
            exception(thrown).is_some_and(|exception| exception.is_a(class))
        })
        .register_fn("caught", move |thrown: Dynamic| {
            exception(thrown).map_or(Java::Null, Java::Exception)
        });
}

/// With no site, the place is found later from Rhai's own position.
pub fn raise(context: &Context, site: Option<i64>, problem: Problem) -> Box<EvalAltResult> {
    let (message, exception) = match problem {
        Problem::Passing(error) => return error,
        Problem::Mistake(message) => (message, None),
        Problem::Thrown(exception) => {
            (format!("{}: {}", exception.class, exception.message), Some(exception))
        }
    };
    let span = context
        .frame()
        .zip(site)
        .map(|(frame, site)| context.definition.script(frame.script).source.span(site as usize));
    EvalAltResult::ErrorRuntime(Dynamic::from(Raised { span, message, exception }), Position::NONE)
        .into()
}
