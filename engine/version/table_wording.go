package version

// Phrase is a part of an error that older versions word differently.
type Phrase struct {
	In       Trait
	Now, Old string
}

// Phrases are replaced in this order.
var Phrases = [...]Phrase{
	{Trait{V30, V74}, " volatile-lrm,", ""},
	{Trait{V30, V74}, " allkeys-lrm,", ""},
	{Trait{V30, V74}, "'Ag$lshzxeKEtmdnocaSTIV'", "'Ag$lshzxeKEtmdn'"},
	{Trait{V30, V70}, "otherwise the HELLO <proto> AUTH", "otherwise the HELLO AUTH"},
	{Trait{V30, V62}, " - Invalid event class character. Use 'Ag$lshzxeKEtmdn'.", ""},
	{Trait{V30, V62}, "argument(s) must be one of", "argument must be one of"},
	{Trait{V30, V62}, "ERR unknown subcommand or", "ERR Unknown subcommand or"},
	{Trait{V30, V62}, "only (P|S)SUBSCRIBE / (P|S)UNSUBSCRIBE", "only (P)SUBSCRIBE / (P)UNSUBSCRIBE"},
	{Trait{V30, V62}, "please use M, KM, FT, MI", "please use m, km, ft, mi"},
	{Trait{V30, V62}, "and WITHCOORD options", "and WITHCOORDS options"},
	{Trait{V30, V62}, "the second ... or use negative to start from the end of the list", "the second, ..."},
}

// OddPairsNames has the names by which, under OldErrors, some commands refuse an incomplete pair.
var OddPairsNames = [...]struct{ Command, Name string }{{"mset", "MSET"}, {"msetnx", "MSET"}, {"xadd", "XADD"}}
