package types

import (
	"redisim/engine/internal/quicklist"
	"redisim/engine/internal/undo"
	"redisim/engine/shape"
	"redisim/engine/version"
)

// ListOf makes the list that SORT stores. Redis builds it as a quicklist and only then sees whether
// one listpack would do, so its encoding goes by its true size and not by an estimate.
func ListOf(env *Env, elements [][]byte) *List {
	l := &List{attached: attached{env}}
	if env.Version.Has(version.LinkedLists) {
		l.Push(Tail, elements...)
		return l
	}
	rules := env.quicklistRules()
	if env.Version.Has(version.SortIgnoresListSize) {
		rules.Fill = quicklist.Fill(shape.ListSize.Default())
	}
	chain := quicklist.New(rules)
	for _, element := range elements {
		chain.Push(nil, element, false)
	}
	l.elements = chain
	if env.Version.Has(version.ListpackLists) && !l.unchain(chain, 1) {
		size, count := env.fillGauges(chain.Size(), chain.Len())
		if !count.Over() {
			// Nodes fill by an estimate, which may have run over while the bytes did not.
			count, count.Now = size, max(size.Now, size.Max+1)
		}
		env.explain(l, shape.Cause{Reason: shape.OverLimit, Gauge: count})
	}
	return l
}

// Gauges implements Value. Where every list is a quicklist, they measure its fuller end node.
func (l *List) Gauges() []shape.Gauge {
	env := l.env
	if env.Version.Has(version.LinkedLists) {
		longest := longestOf(l.From(Head))
		return []shape.Gauge{env.gauge(shape.Elements, shape.ListEntries, l.Len()), env.gauge(shape.ElementBytes, shape.ListValue, longest)}
	}
	size, count := env.fillGauges(l.compact.Size(), l.Len())
	if chain, chained := l.elements.(*quicklist.List); chained {
		size.Now = chain.Size()
		if !env.Version.Has(version.ListpackLists) && chain.Len() > 0 {
			head, tail := &chain.Head().Value.Entries, &chain.Node(chain.NodeCount()-1).Value.Entries
			size.Measure, size.Now = shape.NodeBytes, max(head.Size(), tail.Size())
			count.Measure, count.Now = shape.NodeElements, max(head.Len(), tail.Len())
		}
	}
	if env.fill().ByCount() {
		return []shape.Gauge{count, size}
	}
	return []shape.Gauge{size}
}

func (env *Env) fill() quicklist.Fill { return quicklist.Fill(env.Limits[shape.ListSize]) }

func (env *Env) quicklistRules() quicklist.Rules {
	return quicklist.Rules{
		Fill:        env.fill(),
		Format:      env.blockFormat(),
		PlainNodes:  env.Version.Has(version.PlainNodes),
		MergeSaving: version.MergeSaving.In(env.Version),
	}
}

// fillGauges measures a block against what the setting allows.
func (env *Env) fillGauges(bytes, elements int) (size, count shape.Gauge) {
	fill := env.fill()
	size = shape.Gauge{Measure: shape.BlockBytes, Limit: shape.ListSize, Now: bytes, Max: fill.MaxSize()}
	if fill.ByCount() {
		size.Limit = shape.FixedLimit
	}
	return size, shape.Gauge{Measure: shape.Elements, Limit: shape.ListSize, Now: elements, Max: fill.MaxCount()}
}

// makeRoom comes before elements are added. Redis sums their lengths and ignores their overhead,
// so a listpack can pass its limit by a few bytes and convert only at the next addition.
func (l *List) makeRoom(elements, bytes int) {
	if l.elements == nil {
		l.start()
	}
	if l.elements != &l.compact || !l.env.Version.Has(version.ListpackLists) {
		return
	}
	size, count := l.env.fillGauges(l.compact.Size()+bytes, l.compact.Len()+elements)
	switch {
	case count.Over():
		l.chain(count)
	case size.Over():
		l.chain(size)
	}
}

func (l *List) start() {
	undo.Save(l.env.Trail, l)
	if v := l.env.Version; v.Has(version.LinkedLists) || v.Has(version.ListpackLists) {
		l.compact.Block, l.elements = l.env.newBlock(), &l.compact
	} else {
		l.elements = quicklist.New(l.env.quicklistRules())
	}
}

// chain makes the listpack the first node of a quicklist.
func (l *List) chain(crossed shape.Gauge) {
	chain := quicklist.New(l.env.quicklistRules())
	if l.compact.Len() > 0 {
		chain.AppendNode(nil, quicklist.Contents{Entries: l.compact.Block})
	}
	l.convert(chain)
	l.env.explain(l, shape.Cause{Reason: shape.OverLimit, Gauge: crossed})
}

// shrink comes after elements are removed. Waiting for half of the limit keeps a list that hovers
// about the limit from converting back and forth.
func (l *List) shrink() {
	chain, chained := l.elements.(*quicklist.List)
	if !chained || !l.env.Version.Has(version.ListpackLists) || !l.unchain(chain, 2) {
		return
	}
	size, count := l.env.fillGauges(l.compact.Size(), l.compact.Len())
	if l.env.fill().ByCount() {
		size = count
	}
	l.env.explain(l, shape.Cause{Reason: shape.UnderLimit, Gauge: size})
}

// unchain makes a quicklist's only node the whole list, if it is within the setting over divisor.
func (l *List) unchain(chain *quicklist.List, divisor int) bool {
	fill := l.env.fill()
	small := chain.Size() <= fill.MaxSize()/divisor
	if fill.ByCount() {
		small = chain.Len() <= fill.MaxCount()/divisor
	}
	if !small || chain.NodeCount() != 1 || chain.Head().Value.Plain {
		return false
	}
	undo.Save(l.env.Trail, l)
	l.compact.Block, l.elements = chain.Head().Value.Entries, &l.compact
	return true
}

// checkElement and checkLength apply the two limits of 3.0's ziplists.
func (l *List) checkElement(element []byte) {
	l.checkZiplist(shape.ElementBytes, shape.ListValue, len(element))
}

func (l *List) checkLength() { l.checkZiplist(shape.Elements, shape.ListEntries, l.compact.Len()) }

func (l *List) checkZiplist(measure shape.Measure, limit shape.Limit, now int) {
	if l.env.Version.Has(version.LinkedLists) && l.elements == &l.compact && l.env.exceeds(l, measure, limit, now) {
		l.convert(newLinkedSequence(l.From(Head)))
	}
}

func (l *List) convert(to sequence) {
	undo.Set(l.env.Trail, l, List{attached: l.attached, elements: to})
}
