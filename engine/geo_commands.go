package engine

import "redisim/engine/i18n"

// sampleCities is the data that the examples start with.
const sampleCities = "GEOADD cities 116.40 39.90 Beijing 117.20 39.13 Tianjin\n"

func geoCommands() []Command {
	capitalUnit := form("7.0", "M|KM|FT|MI", usesCapitalUnit)
	return []Command{
		{
			Name: "geoadd", Arity: -5, Flags: Write | DenyOOM, Keys: oneKey, Since: "3.2.0", Complexity: "O(M log N)",
			run: geoadd, uses: "RW update",
			Syntax: "key [NX|XX] [CH] longitude latitude member [longitude latitude member ...]",
			Summary: i18n.Text{
				EN: "Adds places to a sorted set; longitude comes before latitude.",
				ZH: "把地点加入有序集合；先写经度，再写纬度。",
			},
			Example: "GEOADD cities 116.40 39.90 Beijing",
			Added:   []Addition{form("6.2", "[NX|XX] [CH]", startsWithAddOption)},
		},
		{
			Name: "geopos", Arity: -2, Flags: ReadOnly, Keys: oneKey, Since: "3.2.0", Complexity: "O(M)",
			run:     perMember((*Client).replyPosition),
			Syntax:  "key [member [member ...]]",
			Summary: i18n.Text{EN: "Reads the longitude and latitude of places.", ZH: "读取地点的经度和纬度。"},
			Example: sampleCities + "GEOPOS cities Beijing",
		},
		{
			Name: "geohash", Arity: -2, Flags: ReadOnly, Keys: oneKey, Since: "3.2.0", Complexity: "O(M)",
			run:     perMember((*Client).replyGeohash),
			Syntax:  "key [member [member ...]]",
			Summary: i18n.Text{EN: "Gives places as standard geohash strings.", ZH: "返回地点的标准 geohash 字符串。"},
			Example: sampleCities + "GEOHASH cities Beijing",
		},
		{
			Name: "geodist", Arity: -4, Flags: ReadOnly, Keys: oneKey, Since: "3.2.0", Complexity: "O(1)",
			run:     geodist,
			Syntax:  "key member1 member2 [M|KM|FT|MI]",
			Summary: i18n.Text{EN: "Measures the distance between two places.", ZH: "计算两个地点之间的距离。"},
			Example: sampleCities + "GEODIST cities Beijing Tianjin km",
			Added:   []Addition{capitalUnit},
		},
		{
			Name: "geosearch", Arity: -7, Flags: ReadOnly, Keys: oneKey, Since: "6.2.0", Complexity: "O(log N + M)",
			run:     geosearch,
			Syntax:  "key <FROMMEMBER member|FROMLONLAT longitude latitude> <BYRADIUS radius <M|KM|FT|MI>|BYBOX width height <M|KM|FT|MI>> [ASC|DESC] [COUNT count [ANY]] [WITHCOORD] [WITHDIST] [WITHHASH]",
			Summary: i18n.Text{EN: "Finds the places inside a circle or a box.", ZH: "查找圆形或矩形范围内的地点。"},
			Example: sampleCities + "GEOSEARCH cities FROMMEMBER Beijing BYRADIUS 200 km ASC WITHDIST",
			Added:   []Addition{capitalUnit},
		},
		{
			Name: "geosearchstore", Arity: -8, Flags: Write | DenyOOM, Keys: twoKeys, Since: "6.2.0", Complexity: "O(log N + M)",
			run: geosearchstore, event: "geosearchstore", uses: "OW update, RO access",
			Syntax: "destination source <FROMMEMBER member|FROMLONLAT longitude latitude> <BYRADIUS radius <M|KM|FT|MI>|BYBOX width height <M|KM|FT|MI>> [ASC|DESC] [COUNT count [ANY]] [STOREDIST]",
			Summary: i18n.Text{
				EN: "Stores what GEOSEARCH would find under another key.",
				ZH: "把 GEOSEARCH 会找到的地点存入另一个键。",
			},
			Example: sampleCities + "GEOSEARCHSTORE near cities FROMLONLAT 117 39 BYBOX 100 100 km",
			Added:   []Addition{capitalUnit},
		},
		{
			Name: "georadius", Arity: -6, Flags: Write | DenyOOM, Keys: storeKeys(6), Since: "3.2.0", Complexity: "O(log N + M)",
			run: georadius((*geoQuery).parseCentre, storeOption), event: "georadiusstore", uses: "RO access, OW update, OW update",
			Syntax:   "key longitude latitude radius <M|KM|FT|MI> [WITHCOORD] [WITHDIST] [WITHHASH] [COUNT count [ANY]] [ASC|DESC] [STORE key|STOREDIST key]",
			Summary:  i18n.Text{EN: "Finds the places within a distance of a point.", ZH: "查找距离某个坐标一定范围内的地点。"},
			Example:  sampleCities + "GEORADIUS cities 117 39 50 km WITHDIST",
			Added:    []Addition{options("6.2", "ANY"), capitalUnit},
			Replaced: "GEOSEARCH key FROMLONLAT longitude latitude BYRADIUS radius unit",
		},
		{
			Name: "georadius_ro", Arity: -6, Flags: ReadOnly, Keys: oneKey, Since: "3.2.10", Complexity: "O(log N + M)",
			run:      georadius((*geoQuery).parseCentre, noOption),
			Syntax:   "key longitude latitude radius <M|KM|FT|MI> [WITHCOORD] [WITHDIST] [WITHHASH] [COUNT count [ANY]] [ASC|DESC]",
			Summary:  i18n.Text{EN: "Like GEORADIUS, but cannot store.", ZH: "同 GEORADIUS，但不能保存结果。"},
			Example:  sampleCities + "GEORADIUS_RO cities 117 39 50 km",
			Added:    []Addition{options("6.2", "ANY"), capitalUnit},
			Replaced: "GEOSEARCH key FROMLONLAT longitude latitude BYRADIUS radius unit",
		},
		{
			Name: "georadiusbymember", Arity: -5, Flags: Write | DenyOOM, Keys: storeKeys(5), Since: "3.2.0", Complexity: "O(log N + M)",
			run: georadius((*geoQuery).parseMember, storeOption), event: "georadiusstore", uses: "RO access, OW update, OW update",
			Syntax:   "key member radius <M|KM|FT|MI> [WITHCOORD] [WITHDIST] [WITHHASH] [COUNT count [ANY]] [ASC|DESC] [STORE key|STOREDIST key]",
			Summary:  i18n.Text{EN: "Finds the places within a distance of a member.", ZH: "查找距离某个成员一定范围内的地点。"},
			Example:  sampleCities + "GEORADIUSBYMEMBER cities Beijing 200 km",
			Added:    []Addition{options("6.2", "ANY"), capitalUnit},
			Replaced: "GEOSEARCH key FROMMEMBER member BYRADIUS radius unit",
		},
		{
			Name: "georadiusbymember_ro", Arity: -5, Flags: ReadOnly, Keys: oneKey, Since: "3.2.10", Complexity: "O(log N + M)",
			run:      georadius((*geoQuery).parseMember, noOption),
			Syntax:   "key member radius <M|KM|FT|MI> [WITHCOORD] [WITHDIST] [WITHHASH] [COUNT count [ANY]] [ASC|DESC]",
			Summary:  i18n.Text{EN: "Like GEORADIUSBYMEMBER, but cannot store.", ZH: "同 GEORADIUSBYMEMBER，但不能保存结果。"},
			Example:  sampleCities + "GEORADIUSBYMEMBER_RO cities Beijing 200 km",
			Added:    []Addition{options("6.2", "ANY"), capitalUnit},
			Replaced: "GEOSEARCH key FROMMEMBER member BYRADIUS radius unit",
		},
	}
}
