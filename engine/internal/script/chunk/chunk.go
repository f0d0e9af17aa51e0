// Package chunk compiles Lua 5.1 source for gopher-lua. It has a parser of its own, because
// gopher-lua's says no more than "syntax error", takes goto, and nests without a bound. While
// parsing, it notes what each operation's operands are called, for error messages, and turns the
// operations that gopher-lua does differently from Lua 5.1 into calls of Operators.
//
// Of the project it imports only num.
package chunk

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"redisim/engine/internal/num"
)

// The limits of one chunk.
const (
	// MaxTokens bounds the words and signs, since gopher-lua compiles constants in quadratic time.
	MaxTokens = 50_000
	// maxChain bounds a run such as a+b+c or a.b.c, which the compiler walks recursively.
	maxChain = 1000
	// maxLevels and maxLocals are Lua's own limits.
	maxLevels = 200
	maxLocals = 200
)

// Operators are the functions that compiled code calls in place of gopher-lua's own operations.
type Operators struct {
	// Concat gets all the operands of a..b..c, and Length that of #a.
	Concat, Length *lua.LFunction
	// Bound gets a limit of a numeric for, which may be a string.
	Bound *lua.LFunction
	// Sized gets the table that a constructor made, and the number of its named fields.
	Sized *lua.LFunction
	// Pass gives its arguments back. It makes one call of a list that gopher-lua would miscount.
	Pass *lua.LFunction
}

// The upvalues through which code reaches the Operators. No script can spell their names.
const (
	concatName = "(concat)"
	lengthName = "(length)"
	boundName  = "(bound)"
	sizedName  = "(sized)"
	passName   = "(pass)"
)

func (o *Operators) named(name string) *lua.LFunction {
	switch name {
	case concatName:
		return o.Concat
	case lengthName:
		return o.Length
	case boundName:
		return o.Bound
	case passName:
		return o.Pass
	}
	return o.Sized
}

// Name is what an operand is called, such as the "local" named "t". The zero Name is no name.
type Name struct{ Kind, Text string }

// Site is one operation in the source. The "lines" that gopher-lua knows are indexes of Sites.
type Site struct {
	Line int
	// Callee names the function of a call.
	Callee Name
	// Operands name the value that is indexed, or those that an operator works on.
	Operands []Name
}

// SiteOf gives the Site that gopher-lua reports as a line of a function that Compile made.
func SiteOf(proto *lua.FunctionProto, line int) Site {
	return proto.Constants[len(proto.Constants)-1].(*lua.LUserData).Value.([]Site)[line]
}

// Chunk is compiled source, which belongs to no Lua state yet.
type Chunk struct{ proto *lua.FunctionProto }

// Compile reads source. A name starts with "@" or "=", or else is quoted as source text itself.
func Compile(name, source string) (Chunk, error) {
	p := parser{lexer: lexer{source: source, line: 1}, sites: []Site{{}}}
	main, err := p.parse()
	if err != nil {
		return Chunk{}, fmt.Errorf("%s:%d: %w", title(name, compilerRoom), p.line, err)
	}
	outer, err := lua.Compile([]ast.Stmt{
		&ast.LocalAssignStmt{Names: []string{concatName, lengthName, boundName, sizedName, passName}},
		&ast.ReturnStmt{Exprs: []ast.Expr{main}},
	}, name)
	if tooBig := (*lua.CompileError)(nil); errors.As(err, &tooBig) {
		p.line, err = max(p.sites[tooBig.Line].Line, 1), errors.New("function or expression too complex")
	}
	if err != nil {
		return Chunk{}, fmt.Errorf("%s:%d: %w", title(name, compilerRoom), p.line, err)
	}
	attach(outer.FunctionPrototypes[0], &lua.LUserData{Value: p.sites})
	return Chunk{outer.FunctionPrototypes[0]}, nil
}

// attach makes the sites the last constant of every function, so that they live as long as it does.
// It also gives back the kilobytes of spare room that the compiler leaves in the smallest function.
func attach(proto *lua.FunctionProto, sites *lua.LUserData) {
	proto.Constants = slices.Concat(proto.Constants, []lua.LValue{sites})
	proto.Code, proto.DbgSourcePositions = slices.Clone(proto.Code), slices.Clone(proto.DbgSourcePositions)
	proto.DbgCalls, proto.DbgLocals = nil, nil
	for _, inner := range proto.FunctionPrototypes {
		attach(inner, sites)
	}
}

// Bind makes the chunk a function with the given globals.
func (c Chunk) Bind(globals *lua.LTable, operators *Operators) *lua.LFunction {
	function := &lua.LFunction{Proto: c.proto, Env: globals}
	for _, name := range c.proto.DbgUpvalues {
		upvalue := &lua.Upvalue{}
		upvalue.SetValue(operators.named(name))
		function.Upvalues = append(function.Upvalues, upvalue)
	}
	return function
}

// Title gives a chunk's name as the errors of running it show it.
func Title(name string) string { return title(name, 43) }

// compilerRoom is how much of a name the errors of compiling show.
const compilerRoom = 63

func title(name string, room int) string {
	if strings.HasPrefix(name, "@") || strings.HasPrefix(name, "=") {
		return name[1:]
	}
	end := strings.IndexAny(name, "\r\n")
	if end < 0 {
		end = len(name)
	}
	if end = min(end, room); end < len(name) {
		name = name[:end] + "..."
	}
	return `[string "` + name + `"]`
}

// Spaces are the bytes that C's isspace accepts.
const Spaces = " \t\n\v\f\r"

// ParseNumber reads a numeral, or a string that arithmetic uses as a number.
func ParseNumber(text string) (float64, bool) {
	text = strings.Trim(text, Spaces)
	switch {
	case text == "" || text[0] == 0:
		return 0, false
	case strings.EqualFold(text, "nan"):
		return math.NaN(), true
	case strings.EqualFold(text, "-nan"):
		return math.Copysign(math.NaN(), -1), true
	}
	return num.ParseLooseFloat([]byte(text))
}
