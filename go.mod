module redisim

go 1.26
