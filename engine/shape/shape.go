// Package shape is the vocabulary that describes a stored value: its type, its encoding, the
// limits of that encoding and the cause of a change. The engine reports in these terms and the
// front ends put them into words. It imports only version.
package shape

// Type is a name that TYPE answers.
type Type string

// The types. Bitmaps and HyperLogLogs are strings, and a geo index is a sorted set.
const (
	String Type = "string"
	Hash   Type = "hash"
	List   Type = "list"
	Set    Type = "set"
	ZSet   Type = "zset"
	Stream Type = "stream"
)

// Encoding is how a value is stored.
type Encoding uint8

// The encodings. Sparse and Dense are the forms of a HyperLogLog inside its raw string.
const (
	NoEncoding Encoding = iota
	Int
	Embstr
	Raw
	Ziplist
	Listpack
	ListpackEx
	Intset
	Linkedlist
	Quicklist
	Hashtable
	Skiplist
	StreamTree
	Sparse
	Dense
)

var encodingNames = [...]string{
	Int: "int", Embstr: "embstr", Raw: "raw", Ziplist: "ziplist", Listpack: "listpack", ListpackEx: "listpackex",
	Intset: "intset", Linkedlist: "linkedlist", Quicklist: "quicklist", Hashtable: "hashtable", Skiplist: "skiplist",
	StreamTree: "stream", Sparse: "sparse", Dense: "dense",
}

// String gives the name that OBJECT ENCODING answers.
func (e Encoding) String() string { return encodingNames[e] }
