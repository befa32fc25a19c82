export function registerEvaluate(): void {}
