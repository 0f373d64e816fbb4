title: Puddles
timeLimitMs: 1000
memoryLimitMb: 256
