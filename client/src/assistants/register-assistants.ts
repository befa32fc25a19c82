export function registerAssistants(): void {}
