unavailable: This figure cannot run here, because its scripts or WebAssembly are blocked.
unknownLesson: linlab has no lesson named “{name}”.
