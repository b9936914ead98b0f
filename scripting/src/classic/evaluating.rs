//! Working out a tree of Java's operators and calls.

use ager_engine::Game;
use smallvec::SmallVec;

use super::java::{Evaluated, Java, Problem};
use super::runtime::raise;
use super::{Host, api, operators};
use crate::beanshell::syntax::Literal;
use crate::beanshell::{Operation, Term};
use crate::sandbox::{Breach, MAX_TEXT_BYTES, Outcome};

impl Host<'_> {
    pub(super) fn evaluate(self, game: &mut Game, term: &Term, given: &[Java]) -> Outcome<Java> {
        let mut operand = |index: usize| self.evaluate(game, &term.operands[index], given);
        let holds = |value: Java| matches!(value, Java::Bool(true));
        match &term.operation {
            Operation::Given(index) => return Ok(given[*index].clone()),
            Operation::Text(text) => return Ok(Java::Text(text.clone())),
            Operation::And => return Ok((holds(operand(0)?) && holds(operand(1)?)).into()),
            Operation::Or => return Ok((holds(operand(0)?) || holds(operand(1)?)).into()),
            Operation::Choice => {
                let mut test = 0;
                while test + 1 < term.operands.len() && !holds(operand(test)?) {
                    test += 2;
                }
                return operand((test + 1).min(term.operands.len() - 1));
            }
            Operation::Sequence => {
                (0..term.operands.len()).try_for_each(|index| operand(index).map(drop))?;
                return Ok(Java::Null);
            }
            _ => {}
        }
        let mut values = SmallVec::<[Java; 4]>::new();
        for index in 0..term.operands.len() {
            values.push(operand(index)?);
        }
        self.context.guard.count_operation()?;
        self.context.site.set(term.site);
        match self.apply(game, &term.operation, &values) {
            Ok(Java::Text(text)) if text.len() > MAX_TEXT_BYTES => {
                Err(self.context.guard.breached(Breach::Memory))
            }
            result => {
                result.map_err(|problem| raise(self.context, Some(term.site as i64), problem))
            }
        }
    }

    fn apply(self, game: &mut Game, operation: &Operation, values: &[Java]) -> Evaluated {
        let (context, world) = (self.context, &game.world);
        match (operation, values) {
            (Operation::Literal(literal), _) => Ok(literal.into()),
            (Operation::Load(name), _) => context
                .load(world, name)
                .ok_or_else(|| Problem::Mistake(format!("there is no variable `{name}`"))),
            (Operation::Peek(name), _) => Ok(context.load(world, name).unwrap_or(Java::Void)),
            (Operation::Store(name), [value]) => {
                context.store(&mut game.world, name, value.clone());
                Ok(Java::Null)
            }
            (Operation::Field(name), [owner]) => api::field(world, owner, name),
            (Operation::Element, [array, index]) => api::lists::element(world, array, index),
            (Operation::SetElement, [array, index, value]) => {
                api::lists::replace_element(array, index, value.clone())
            }
            (Operation::Method(name), [receiver, arguments @ ..]) => {
                api::call_method(self, game, receiver, name, arguments)
            }
            (Operation::Function(name), _) => api::call_function(self, game, name, values),
            (Operation::BlankArray(element), _) => {
                api::lists::filled_array(context, &Java::blank(element), values)
            }
            (Operation::Array, _) => Ok(Java::list(values.iter().cloned())),
            (Operation::Unary(operator), [value]) => operators::unary(operator, value, world),
            (Operation::Binary(operator), [left, right]) => {
                operators::binary(operator, left, right, world)
            }
            (Operation::Truth, [Java::Bool(flag)]) => Ok(Java::Bool(*flag)),
            (Operation::Truth, [other]) => Err(Problem::Mistake(format!(
                "a condition must be true or false, not {}",
                other.class(world)
            ))),
            (Operation::Not, [Java::Bool(flag)]) => Ok(Java::Bool(!flag)),
            (Operation::Convert(to), [value]) => value.clone().convert(to, world),
            (Operation::InstanceOf(class), [value]) => Ok(value.is_a(class, world).into()),
            _ => Err(Problem::Mistake("this expression could not be translated".into())),
        }
    }
}

impl From<&Literal> for Java {
    fn from(literal: &Literal) -> Self {
        match literal {
            Literal::Null => Self::Null,
            Literal::Void => Self::Void,
            Literal::Bool(flag) => Self::Bool(*flag),
            Literal::Int(number) => Self::Int(*number),
            Literal::Long(number) => Self::Long(*number),
            Literal::Double(number) => Self::Double(*number),
            Literal::Char(letter) => Self::Char(*letter),
            Literal::Text(text) => text.as_str().into(),
        }
    }
}
