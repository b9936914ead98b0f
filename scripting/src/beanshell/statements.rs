//! Parsing statements.

use super::TokenKind;
use super::parser::{Parsed, Parser};
use super::syntax::{Expression, Statement, Variable};

impl Parser<'_> {
    pub(super) fn statement(&mut self) -> Parsed<Statement> {
        self.nested(Self::bare_statement)
    }

    fn bare_statement(&mut self) -> Parsed<Statement> {
        let site = self.site();
        if self.sees("{") {
            return self.block().map(Statement::Block);
        }
        // BeanShell adds a semicolon to every script.
        if self.eat(";") || self.is_at_end() {
            return Ok(Statement::Block(Vec::new()));
        }
        if self.looks_like(|parser| {
            parser.skip_modifiers();
            parser.sees("class") || parser.sees("interface")
        }) || self.is_at_function()
        {
            return Err(self.error("ager does not support classes, or functions within functions"));
        }
        // There is only one thread.
        if self
            .attempt(|parser| (parser.eat("synchronized") && parser.sees("(")).then_some(()))
            .is_some()
        {
            return self.parenthesised().and_then(|_| self.statement());
        }
        let statement = if self.eat("if") {
            return self.conditional();
        } else if self.eat("while") {
            let condition = Some(self.parenthesised()?);
            return Ok(Statement::Loop {
                start: vec![],
                condition,
                step: vec![],
                body: self.statement()?.into(),
                tests_first: true,
            });
        } else if self.eat("for") {
            return self.for_loop();
        } else if self.eat("switch") {
            return self.switch();
        } else if self.eat("try") {
            return self.try_catch();
        } else if self.eat("do") {
            let body = self.statement()?.into();
            self.expect("while")?;
            Statement::Loop {
                start: vec![],
                condition: Some(self.parenthesised()?),
                step: vec![],
                body,
                tests_first: false,
            }
        } else if self.eat("import") {
            // Classes go by their simple names anyway.
            while self.eat(".") || self.eat("*") || self.name().is_ok() {}
            Statement::Block(Vec::new())
        } else if self.eat("break") {
            Statement::Break(site)
        } else if self.eat("continue") {
            Statement::Continue(site)
        } else if self.eat("return") {
            Statement::Return(if self.sees(";") { None } else { Some(self.expression()?) })
        } else if self.eat("throw") {
            Statement::Throw(self.expression()?)
        } else {
            self.declaration_or_expression()?
        };
        if !self.is_at_end() {
            self.expect(";")?;
        }
        Ok(statement)
    }

    fn declaration_or_expression(&mut self) -> Parsed<Statement> {
        self.skip_modifiers();
        let is_named =
            |parser: &Self| matches!(parser.peek(), TokenKind::Word(word) if *word != "instanceof");
        let Some(declared) =
            self.attempt(|parser| parser.type_name().ok().filter(|_| is_named(parser)))
        else {
            return self.expression().map(Statement::Expression);
        };
        let mut variables = Vec::new();
        loop {
            let variable = Variable {
                name: self.name()?,
                declared: Some(format!("{declared}{}", self.dimensions())),
            };
            variables
                .push((variable, if self.eat("=") { Some(self.initialiser()?) } else { None }));
            if !self.eat(",") {
                return Ok(Statement::Declaration(variables));
            }
        }
    }

    fn parenthesised(&mut self) -> Parsed<Expression> {
        self.expect("(")?;
        let expression = self.expression()?;
        self.expect(")")?;
        Ok(expression)
    }

    fn conditional(&mut self) -> Parsed<Statement> {
        let mut arms = Vec::new();
        loop {
            arms.push((self.parenthesised()?, self.statement()?));
            if !self.eat("else") {
                return Ok(Statement::If { arms, otherwise: None });
            }
            if !self.eat("if") {
                return Ok(Statement::If { arms, otherwise: Some(self.statement()?.into()) });
            }
            self.deepen()?;
        }
    }

    fn for_loop(&mut self) -> Parsed<Statement> {
        self.expect("(")?;
        if let Some(variable) =
            self.attempt(|parser| parser.variable().ok().filter(|_| parser.eat(":")))
        {
            let collection = self.expression()?;
            self.expect(")")?;
            return Ok(Statement::ForEach { variable, collection, body: self.statement()?.into() });
        }
        let start = self.list(";", Self::declaration_or_expression)?;
        let condition = if self.sees(";") { None } else { Some(self.expression()?) };
        self.expect(";")?;
        let step = self.list(")", |parser| parser.expression().map(Statement::Expression))?;
        Ok(Statement::Loop {
            start,
            condition,
            step,
            body: self.statement()?.into(),
            tests_first: true,
        })
    }

    fn switch(&mut self) -> Parsed<Statement> {
        let subject = self.parenthesised()?;
        self.expect("{")?;
        let mut cases = Vec::new();
        while !self.eat("}") {
            let label = if self.eat("case") {
                Some(self.expression()?)
            } else if self.eat("default") {
                None
            } else {
                return Err(self.expected("`case`, `default` or `}`"));
            };
            self.expect(":")?;
            self.deepen()?;
            let mut body = Vec::new();
            while !(self.is_at_end() || ["case", "default", "}"].iter().any(|next| self.sees(next)))
            {
                body.extend(self.comments().into_iter().map(Statement::Comment));
                body.push(self.statement_or_skip());
            }
            cases.push((label, body));
        }
        Ok(Statement::Switch { subject, cases })
    }

    fn try_catch(&mut self) -> Parsed<Statement> {
        let body = self.block()?;
        let mut catches = Vec::new();
        while self.eat("catch") {
            self.expect("(")?;
            let variable = self.variable()?;
            self.expect(")")?;
            self.deepen()?;
            catches.push((variable, self.block()?));
        }
        let finally = if self.eat("finally") { Some(self.block()?) } else { None };
        if catches.is_empty() && finally.is_none() {
            Err(self.expected("`catch` or `finally`"))
        } else {
            Ok(Statement::Try { body, catches, finally })
        }
    }
}
