package chunk

import (
	"fmt"
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

type parser struct {
	lexer
	token token
	// lastLine is where the token before this one ended.
	lastLine int
	tokens   int
	levels   int
	// locals are the names in scope, those of enclosing functions first.
	locals   []string
	function scope
	sites    []Site
}

// scope is what the parser knows of the function that it is in.
type scope struct {
	line       int
	firstLocal int
	loops      int
	hasDots    bool
	usesDots   bool
}

func (p *parser) parse() (main *ast.FunctionExpr, err error) {
	defer func() {
		switch problem := recover().(type) {
		case nil:
		case syntaxError:
			err = problem
		default:
			panic(problem)
		}
	}()
	p.function.hasDots = true
	p.advance()
	body := p.block()
	p.expect(endToken)
	return &ast.FunctionExpr{ParList: &ast.ParList{HasVargs: p.function.usesDots}, Stmts: body}, nil
}

func (p *parser) advance() {
	p.lastLine = p.line
	p.token = p.scan()
	p.tokens++
	checkLimit(p.tokens, MaxTokens, "the tokens of a script")
}

func checkLimit(count, limit int, what string) {
	if count > limit {
		panic(syntaxError(fmt.Sprintf("redisim limits %s to %d", what, limit)))
	}
}

func (p *parser) peek() token {
	ahead := p.lexer
	return ahead.scan()
}

func (p *parser) fail(problem string) { failNear(problem, p.token.shown) }

func (p *parser) take(kind string) bool {
	if p.token.kind != kind {
		return false
	}
	p.advance()
	return true
}

func (p *parser) expect(kind string) (value string) {
	value = p.token.value
	if !p.take(kind) {
		p.fail("'" + kind + "' expected")
	}
	return value
}

// closing expects the token that ends what another one began.
func (p *parser) closing(kind, opener string, line int) {
	if p.token.kind != kind && line != p.line {
		p.fail(fmt.Sprintf("'%s' expected (to close '%s' at line %d)", kind, opener, line))
	}
	p.expect(kind)
}

func (p *parser) enter() {
	if p.levels++; p.levels >= maxLevels {
		panic(syntaxError("chunk has too many syntax levels"))
	}
}

func (p *parser) leave() { p.levels-- }

func (p *parser) declare(names ...string) {
	p.locals = append(p.locals, names...)
	if len(p.locals)-p.function.firstLocal <= maxLocals {
		return
	}
	owner := "main function"
	if p.function.line > 0 {
		owner = fmt.Sprintf("function at line %d", p.function.line)
	}
	panic(syntaxError(fmt.Sprintf("%s has more than %d local variables", owner, maxLocals)))
}

// nameOf gives what Lua's errors call the value of an expression.
func (p *parser) nameOf(expr ast.Expr) Name {
	switch expr := expr.(type) {
	case *ast.IdentExpr:
		switch {
		case slices.Contains(p.locals[p.function.firstLocal:], expr.Value):
			return Name{"local", expr.Value}
		case slices.Contains(p.locals, expr.Value):
			return Name{"upvalue", expr.Value}
		}
		return Name{"global", expr.Value}
	case *ast.AttrGetExpr:
		if key, ok := expr.Key.(*ast.StringExpr); ok {
			return Name{"field", key.Value}
		}
		return Name{"field", "?"}
	}
	return Name{}
}

// placed gives a node a Site on the line just read.
func placed[T ast.PositionHolder](p *parser, node T, operands ...ast.Expr) T {
	site := Site{Line: p.lastLine}
	for _, operand := range operands {
		site.Operands = append(site.Operands, p.nameOf(operand))
	}
	node.SetLine(len(p.sites))
	node.SetLastLine(len(p.sites))
	p.sites = append(p.sites, site)
	return node
}

// operate calls one of the Operators.
func (p *parser) operate(operator string, operands ...ast.Expr) ast.Expr {
	single(operands[len(operands)-1])
	return placed(p, &ast.FuncCallExpr{Func: &ast.IdentExpr{Value: operator}, Args: operands, AdjustRet: true}, operands...)
}

// pass makes one expression that has all the values of a list.
func (p *parser) pass(list ...ast.Expr) ast.Expr {
	if len(list) == 1 && isOpen(list[0]) {
		return list[0]
	}
	return placed(p, &ast.FuncCallExpr{Func: &ast.IdentExpr{Value: passName}, Args: list})
}

// isOpen reports whether an expression may have any number of values.
func isOpen(expr ast.Expr) bool {
	call, isCall := expr.(*ast.FuncCallExpr)
	dots, isDots := expr.(*ast.Comma3Expr)
	return isCall && !call.AdjustRet || isDots && !dots.AdjustRet
}

// single cuts a call or "..." to one value, as parentheses do.
func single(expr ast.Expr) ast.Expr {
	switch expr := expr.(type) {
	case *ast.FuncCallExpr:
		expr.AdjustRet = true
	case *ast.Comma3Expr:
		expr.AdjustRet = true
	}
	return expr
}
