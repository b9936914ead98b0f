//! Parsing expressions, with Java's precedence.

use super::parser::{Parsed, Parser};
use super::syntax::{Expression, ExpressionKind as Kind, Literal, Type, is_primitive};
use super::{SyntaxError, TokenKind};

/// Loosest first.
const LEVELS: [&[&str]; 10] = [
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", ">", "<=", ">=", "instanceof"],
    &["<<", ">>", ">>>"],
    &["+", "-"],
    &["*", "/", "%"],
];

fn at(site: usize, kind: Kind) -> Expression {
    Expression { site, kind: Box::new(kind) }
}

fn assignable(target: Expression) -> Parsed<Expression> {
    match *target.kind {
        Kind::Name(_) | Kind::Field(..) | Kind::Element(..) => Ok(target),
        _ => Err(SyntaxError { site: target.site, message: "this cannot be assigned to".into() }),
    }
}

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Parsed<Expression> {
        self.nested(Self::assignment)
    }

    /// An expression, or the elements of an array between braces.
    pub(super) fn initialiser(&mut self) -> Parsed<Expression> {
        let site = self.site();
        if !self.eat("{") {
            return self.expression();
        }
        Ok(at(site, Kind::Array(self.nested(|parser| parser.list("}", Self::initialiser))?)))
    }

    fn assignment(&mut self) -> Parsed<Expression> {
        let left = self.binary(0)?;
        let site = self.site();
        if self.eat("?") {
            let then = self.expression()?;
            self.expect(":")?;
            return Ok(at(site, Kind::Conditional(left, then, self.expression()?)));
        }
        // Comparisons that end in `=` have been taken already.
        let TokenKind::Symbol(symbol) = *self.peek() else { return Ok(left) };
        let Some(operator) = symbol.strip_suffix('=') else { return Ok(left) };
        self.advance();
        let operator = Some(operator).filter(|operator| !operator.is_empty());
        Ok(at(
            site,
            Kind::Assignment { target: assignable(left)?, operator, value: self.initialiser()? },
        ))
    }

    fn binary(&mut self, loosest: usize) -> Parsed<Expression> {
        let depth = self.depth;
        let mut left = self.unary()?;
        while let Some((level, operator)) = self.operator().filter(|(level, _)| *level >= loosest) {
            let site = self.site();
            self.advance();
            self.deepen()?;
            left = match operator {
                "instanceof" => at(site, Kind::InstanceOf(left, self.type_name()?)),
                _ => at(site, Kind::Binary(operator, left, self.binary(level + 1)?)),
            };
        }
        self.depth = depth;
        Ok(left)
    }

    fn operator(&self) -> Option<(usize, &'static str)> {
        LEVELS.iter().enumerate().find_map(|(level, operators)| {
            Some((level, *operators.iter().find(|operator| self.sees(operator))?))
        })
    }

    fn unary(&mut self) -> Parsed<Expression> {
        let site = self.site();
        let operand = |parser: &mut Self| parser.nested(Self::unary);
        if let Some(operator) = self.step_operator() {
            return Ok(at(
                site,
                Kind::Step { target: assignable(operand(self)?)?, operator, yields_old: false },
            ));
        }
        if let Some(operator) = ["!", "-", "+", "~"].into_iter().find(|operator| self.eat(operator))
        {
            return Ok(at(site, Kind::Unary(operator, operand(self)?)));
        }
        match self.attempt(Self::cast) {
            Some(to) => Ok(at(site, Kind::Cast(to, operand(self)?))),
            None => self.nested(Self::postfix),
        }
    }

    fn step_operator(&mut self) -> Option<&'static str> {
        ["++", "--"].into_iter().find(|operator| self.eat(operator)).map(|operator| &operator[..1])
    }

    /// `(a) - b` is a subtraction, unless `a` is a primitive type.
    fn cast(&mut self) -> Option<Type> {
        let to = self.eat("(").then(|| self.type_name().ok())??;
        let operand_follows = self.eat(")")
            && match self.peek() {
                TokenKind::Word(word) => *word != "instanceof",
                TokenKind::Literal(_) => true,
                TokenKind::Symbol(symbol) => ["(", "!", "~"].contains(symbol) || is_primitive(&to),
                TokenKind::End => false,
            };
        operand_follows.then_some(to)
    }

    fn postfix(&mut self) -> Parsed<Expression> {
        let mut expression = self.primary()?;
        loop {
            let site = self.site();
            expression = if self.eat(".") {
                self.member(Some(expression))?
            } else if self.eat("[") {
                let index = self.expression()?;
                self.expect("]")?;
                at(site, Kind::Element(expression, index))
            } else if let Some(operator) = self.step_operator() {
                at(site, Kind::Step { target: assignable(expression)?, operator, yields_old: true })
            } else {
                return Ok(expression);
            };
            self.deepen()?;
        }
    }

    /// A name or a call, alone or after a dot.
    fn member(&mut self, receiver: Option<Expression>) -> Parsed<Expression> {
        let site = self.site();
        let name = self.name()?;
        let kind = match (self.eat("("), receiver) {
            (true, receiver) => {
                Kind::Call { receiver, name, arguments: self.list(")", Self::expression)? }
            }
            (false, Some(receiver)) => Kind::Field(receiver, name),
            (false, None) => Kind::Name(name),
        };
        Ok(at(site, kind))
    }

    fn primary(&mut self) -> Parsed<Expression> {
        let site = self.site();
        if let TokenKind::Literal(literal) = self.peek().clone() {
            self.advance();
            Ok(at(site, Kind::Literal(literal)))
        } else if self.eat("void") {
            Ok(at(site, Kind::Literal(Literal::Void)))
        } else if self.eat("(") {
            let inner = self.expression()?;
            self.expect(")").map(|()| inner)
        } else if self.eat("new") {
            self.creation(site)
        } else if self.looks_like(|parser| parser.name().is_ok()) {
            self.member(None)
        } else {
            Err(self.expected("a value"))
        }
    }

    fn creation(&mut self, site: usize) -> Parsed<Expression> {
        let class = self.class_name()?;
        if self.eat("(") {
            let arguments = self.list(")", Self::expression)?;
            if self.sees("{") {
                return Err(self.error("ager does not support anonymous classes"));
            }
            return Ok(at(site, Kind::New(class, arguments)));
        }
        let mut sizes = Vec::new();
        while self.attempt(|parser| (parser.eat("[") && !parser.sees("]")).then_some(())).is_some()
        {
            self.deepen()?;
            sizes.push(self.expression()?);
            self.expect("]")?;
        }
        let unsized_dimensions = self.dimensions();
        match sizes.is_empty() {
            false => Ok(at(site, Kind::BlankArray(class + unsized_dimensions.as_str(), sizes))),
            true if self.sees("{") => self.initialiser(),
            true => Err(self.expected("`(`, a size or `{`")),
        }
    }
}
