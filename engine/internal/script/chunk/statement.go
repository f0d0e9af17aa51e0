package chunk

import (
	"fmt"

	"github.com/yuin/gopher-lua/ast"
)

func (p *parser) atBlockEnd() bool {
	switch p.token.kind {
	case "else", "elseif", "end", "until", endToken:
		return true
	}
	return false
}

// block reads statements in a scope of their own, which starts with the given locals.
func (p *parser) block(locals ...string) []ast.Stmt {
	outer := len(p.locals)
	p.declare(locals...)
	body := p.statements()
	p.locals = p.locals[:outer]
	return body
}

func (p *parser) statements() (body []ast.Stmt) {
	p.enter()
	for last := false; !last && !p.atBlockEnd(); p.take(";") {
		last = p.token.kind == "return" || p.token.kind == "break"
		body = append(body, placed(p, p.statement()))
	}
	p.leave()
	return body
}

func (p *parser) statement() ast.Stmt {
	switch line := p.line; {
	case p.take("if"):
		return p.branches(line)
	case p.take("while"):
		return &ast.WhileStmt{Condition: p.expression(), Stmts: p.loopBody("while", line)}
	case p.take("do"):
		body := p.block()
		p.closing("end", "do", line)
		return &ast.DoBlockStmt{Stmts: body}
	case p.take("for"):
		return p.forLoop(line)
	case p.take("repeat"):
		return p.repeatLoop(line)
	case p.take("function"):
		return p.definition(line)
	case p.take("local"):
		return p.local()
	case p.take("return"):
		if p.atBlockEnd() || p.token.kind == ";" {
			return &ast.ReturnStmt{}
		}
		return &ast.ReturnStmt{Exprs: p.expressions()}
	case p.take("break"):
		if p.function.loops == 0 {
			p.fail("no loop to break")
		}
		return &ast.BreakStmt{}
	}
	return p.callOrAssignment()
}

func (p *parser) branches(line int) ast.Stmt {
	branch := &ast.IfStmt{Condition: p.expression()}
	p.expect("then")
	branch.Then = p.block()
	if p.take("elseif") {
		branch.Else = []ast.Stmt{placed(p, p.branches(line))}
		return branch
	}
	if p.take("else") {
		branch.Else = p.block()
	}
	p.closing("end", "if", line)
	return branch
}

func (p *parser) loopBody(opener string, line int, locals ...string) []ast.Stmt {
	p.expect("do")
	p.function.loops++
	body := p.block(locals...)
	p.function.loops--
	p.closing("end", opener, line)
	return body
}

func (p *parser) repeatLoop(line int) ast.Stmt {
	outer := len(p.locals)
	p.function.loops++
	loop := &ast.RepeatStmt{Stmts: p.statements()}
	p.function.loops--
	p.closing("until", "repeat", line)
	loop.Condition = p.expression()
	p.locals = p.locals[:outer]
	return loop
}

func (p *parser) forLoop(line int) ast.Stmt {
	names := p.names()
	if len(names) == 1 && p.take("=") {
		loop := &ast.NumberForStmt{Name: names[0], Init: p.bound("initial value")}
		p.expect(",")
		if loop.Limit = p.bound("limit"); p.take(",") {
			loop.Step = p.bound("step")
		}
		loop.Stmts = p.loopBody("for", line, names...)
		return loop
	}
	if len(names) == 1 && p.token.kind != "in" {
		p.fail("'=' or 'in' expected")
	}
	p.expect("in")
	// Unless they come from a call, gopher-lua does not fill the iterator's three values up with nil.
	iterator := []ast.Expr{p.pass(p.expressions()...)}
	return &ast.GenericForStmt{Names: names, Exprs: iterator, Stmts: p.loopBody("for", line, names...)}
}

func (p *parser) bound(role string) ast.Expr {
	expr := p.expression()
	if _, plain := expr.(*ast.NumberExpr); plain {
		return expr
	}
	return p.operate(boundName, expr, &ast.StringExpr{Value: role})
}

func (p *parser) names() []string {
	names := []string{p.expect(nameToken)}
	for p.take(",") {
		names = append(names, p.expect(nameToken))
	}
	return names
}

// definition reads "function a.b:c() end" as the assignment that it stands for.
func (p *parser) definition(line int) ast.Stmt {
	var target ast.Expr = placed(p, &ast.IdentExpr{Value: p.expect(nameToken)})
	for p.take(".") {
		target = p.field(target)
	}
	var parameters []string
	if p.take(":") {
		target, parameters = p.field(target), []string{"self"}
	}
	return &ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{p.functionBody(line, parameters)}}
}

func (p *parser) local() ast.Stmt {
	if p.take("function") {
		name := p.expect(nameToken)
		p.declare(name)
		return &ast.LocalAssignStmt{Names: []string{name}, Exprs: []ast.Expr{p.functionBody(p.line, nil)}}
	}
	local := &ast.LocalAssignStmt{Names: p.names()}
	if p.take("=") {
		local.Exprs = p.expressions()
		// Alone, gopher-lua would take it for "local function", which can see its own name.
		if _, isFunction := local.Exprs[len(local.Exprs)-1].(*ast.FunctionExpr); isFunction {
			local.Exprs = append(local.Exprs, &ast.NilExpr{})
		}
	}
	p.declare(local.Names...)
	return local
}

func (p *parser) callOrAssignment() ast.Stmt {
	first, form := p.suffixed()
	if form == call {
		return &ast.FuncCallStmt{Expr: first}
	}
	targets := []ast.Expr{first}
	for form == variable && p.take(",") {
		checkLimit(len(targets), maxLocals/2, "the variables of an assignment")
		var target ast.Expr
		target, form = p.suffixed()
		targets = append(targets, target)
	}
	if form != variable {
		p.fail("syntax error")
	}
	p.expect("=")
	return p.assignment(targets, p.expressions())
}

// assignment sends several values through locals of their own, because gopher-lua may
// overwrite a variable that a later value, or the key of another target, still needs.
func (p *parser) assignment(targets, values []ast.Expr) ast.Stmt {
	if len(targets) == 1 && len(values) == 1 {
		return &ast.AssignStmt{Lhs: targets, Rhs: values}
	}
	places, results := &ast.LocalAssignStmt{}, &ast.LocalAssignStmt{Exprs: values}
	temporary := func(in *ast.LocalAssignStmt) ast.Expr {
		name := fmt.Sprintf("(%d)", len(places.Names)+len(results.Names))
		in.Names = append(in.Names, name)
		return &ast.IdentExpr{Value: name}
	}
	steps := make([]ast.Stmt, len(targets))
	for i, target := range targets {
		if field, ok := target.(*ast.AttrGetExpr); ok {
			places.Exprs = append(places.Exprs, field.Object, single(field.Key))
			field.Object, field.Key = temporary(places), temporary(places)
		}
		steps[len(steps)-1-i] = &ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{temporary(results)}}
	}
	return &ast.DoBlockStmt{Stmts: append([]ast.Stmt{places, results}, steps...)}
}

func (p *parser) functionBody(line int, parameters []string) ast.Expr {
	outer := p.function
	p.function = scope{line: line, firstLocal: len(p.locals)}
	p.expect("(")
	for more := p.token.kind != ")"; more; more = !p.function.hasDots && p.take(",") {
		switch {
		case p.token.kind == nameToken:
			parameters = append(parameters, p.expect(nameToken))
		case p.take("..."):
			p.function.hasDots = true
		default:
			p.fail("<name> or '...' expected")
		}
	}
	p.expect(")")
	function := &ast.FunctionExpr{
		ParList: &ast.ParList{Names: parameters, HasVargs: p.function.hasDots},
		Stmts:   p.block(parameters...),
	}
	p.closing("end", "function", line)
	p.function = outer
	return placed(p, function)
}
