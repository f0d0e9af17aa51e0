package chunk

import (
	"strconv"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// The ranks of operators; a higher one binds more tightly.
const (
	noRank = iota
	orRank
	andRank
	compareRank
	concatRank
	addRank
	multiplyRank
	unaryRank
	powerRank
)

func rankOf(operator string) int {
	switch operator {
	case "or":
		return orRank
	case "and":
		return andRank
	case "<", ">", "<=", ">=", "==", "~=":
		return compareRank
	case "..":
		return concatRank
	case "+", "-":
		return addRank
	case "*", "/", "%":
		return multiplyRank
	case "^":
		return powerRank
	}
	return noRank
}

func (p *parser) expressions() []ast.Expr {
	list := []ast.Expr{p.expression()}
	for p.take(",") {
		list = append(list, p.expression())
	}
	return list
}

func (p *parser) expression() ast.Expr { return p.above(noRank) }

// above reads an expression as far as its operators rank higher than floor.
func (p *parser) above(floor int) ast.Expr {
	p.enter()
	expr := p.unary()
	for chain := 0; rankOf(p.token.kind) > floor; chain++ {
		checkLimit(chain, maxChain, "the operators of an expression")
		expr = p.binary(expr)
	}
	p.leave()
	return expr
}

func (p *parser) binary(left ast.Expr) ast.Expr {
	operator := p.token.kind
	rank := rankOf(operator)
	if rank == concatRank {
		operands := []ast.Expr{left}
		for p.take("..") {
			operands = append(operands, p.above(rank))
		}
		return p.operate(concatName, operands...)
	}
	p.advance()
	right := p.above(min(rank, unaryRank)) // so that ^ groups from the right
	switch rank {
	case orRank, andRank:
		return placed(p, &ast.LogicalOpExpr{Operator: operator, Lhs: left, Rhs: right})
	case compareRank:
		return placed(p, &ast.RelationalOpExpr{Operator: operator, Lhs: left, Rhs: right})
	}
	return placed(p, &ast.ArithmeticOpExpr{Operator: operator, Lhs: left, Rhs: right}, left, right)
}

func (p *parser) unary() ast.Expr {
	switch {
	case p.take("not"):
		return placed(p, &ast.UnaryNotOpExpr{Expr: p.above(unaryRank)})
	case p.take("-"):
		operand := p.above(unaryRank)
		return placed(p, &ast.UnaryMinusOpExpr{Expr: operand}, operand)
	case p.take("#"):
		return p.operate(lengthName, p.above(unaryRank))
	}
	return p.simple()
}

func (p *parser) simple() ast.Expr {
	switch value := p.token.value; {
	case p.take(numberToken):
		return placed(p, &ast.NumberExpr{Value: value})
	case p.take(stringToken):
		return placed(p, &ast.StringExpr{Value: value})
	case p.take("nil"):
		return placed(p, &ast.NilExpr{})
	case p.take("true"):
		return placed(p, &ast.TrueExpr{})
	case p.take("false"):
		return placed(p, &ast.FalseExpr{})
	case p.token.kind == "..." && !p.function.hasDots:
		p.fail("cannot use '...' outside a vararg function")
	case p.take("..."):
		p.function.usesDots = true
		return placed(p, &ast.Comma3Expr{})
	case p.token.kind == "{":
		return p.constructor()
	case p.take("function"):
		return p.functionBody(p.line, nil)
	}
	expr, _ := p.suffixed()
	return expr
}

// form says what a statement can do with an expression.
type form int

const (
	parenthesised form = iota
	variable
	call
)

func (p *parser) primary() (ast.Expr, form) {
	line := p.line
	if p.token.kind == nameToken {
		return placed(p, &ast.IdentExpr{Value: p.expect(nameToken)}), variable
	}
	if !p.take("(") {
		p.fail("unexpected symbol")
	}
	expr := single(p.expression())
	p.closing(")", "(", line)
	return expr, parenthesised
}

// suffixed reads a name or parentheses, and the fields and calls that follow.
func (p *parser) suffixed() (ast.Expr, form) {
	expr, form := p.primary()
	for chain := 0; ; chain++ {
		checkLimit(chain, maxChain, "the fields and calls of an expression")
		switch kind := p.token.kind; {
		case p.take("."):
			expr, form = p.field(expr), variable
		case p.take("["):
			key := p.expression()
			p.expect("]")
			expr, form = placed(p, &ast.AttrGetExpr{Object: expr, Key: key}, expr), variable
		case p.take(":"):
			method := p.expect(nameToken)
			expr, form = p.call(placed(p, &ast.FuncCallExpr{Receiver: expr, Method: method}, expr), Name{"method", method}), call
		case kind == "(" || kind == "{" || kind == stringToken:
			expr, form = p.call(placed(p, &ast.FuncCallExpr{Func: expr}), p.nameOf(expr)), call
		default:
			return expr, form
		}
	}
}

func (p *parser) field(object ast.Expr) ast.Expr {
	return placed(p, &ast.AttrGetExpr{Object: object, Key: &ast.StringExpr{Value: p.expect(nameToken)}}, object)
}

// call reads the arguments of a call.
func (p *parser) call(expr *ast.FuncCallExpr, callee Name) ast.Expr {
	p.sites[expr.Line()].Callee = callee
	switch line := p.line; {
	case p.token.kind == "{" || p.token.kind == stringToken:
		expr.Args = []ast.Expr{p.simple()}
	case p.token.kind != "(":
		p.fail("function arguments expected")
	case line != p.lastLine:
		p.fail("ambiguous syntax (function call x new statement)")
	default:
		if p.advance(); p.token.kind != ")" {
			expr.Args = p.expressions()
		}
		p.closing(")", "(", line)
	}
	return expr
}

func (p *parser) constructor() ast.Expr {
	table, line, named := &ast.TableExpr{}, p.line, 0
	p.expect("{")
	for more := true; more && p.token.kind != "}"; more = p.take(",") || p.take(";") {
		field := &ast.Field{Key: p.fieldKey()}
		if field.Value = p.expression(); field.Key != nil {
			single(field.Value)
			named++
		}
		table.Fields = append(table.Fields, field)
	}
	p.closing("}", "{", line)
	if len(table.Fields)-named >= lua.FieldsPerFlush {
		table.Fields = p.inSafeOrder(table.Fields)
	}
	if placed(p, table); named < 2 {
		return table
	}
	return p.operate(sizedName, table, &ast.NumberExpr{Value: strconv.Itoa(named)})
}

// inSafeOrder rearranges a long constructor. gopher-lua stores its list in batches, and spoils
// one that is followed directly by a named field or by a last call.
func (p *parser) inSafeOrder(fields []*ast.Field) []*ast.Field {
	var named, list []*ast.Field
	for i, field := range fields {
		if i < len(fields)-1 {
			single(field.Value)
		}
		if field.Key != nil {
			named = append(named, field)
		} else {
			list = append(list, field)
		}
	}
	if last := len(list) - 1; last%lua.FieldsPerFlush == 0 && isOpen(list[last].Value) {
		list[last-1].Value = p.pass(list[last-1].Value, list[last].Value)
		list = list[:last]
	}
	return append(named, list...)
}

// fieldKey reads "name =" or "[key] =", and gives nil for an element of the list.
func (p *parser) fieldKey() (key ast.Expr) {
	switch {
	case p.token.kind == nameToken && p.peek().kind == "=":
		key = &ast.StringExpr{Value: p.expect(nameToken)}
	case p.take("["):
		key = p.expression()
		p.expect("]")
	default:
		return nil
	}
	p.expect("=")
	return key
}
