// Many published programs read standard input only on Linux, and a local file elsewhere.
Object.defineProperty(process, "platform", { value: "linux" });
