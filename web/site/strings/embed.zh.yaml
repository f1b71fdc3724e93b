unavailable: 脚本或 WebAssembly 被禁用，这幅图无法在此运行。
unknownLesson: linlab 中没有名为“{name}”的页面。
