import { fork, type ChildProcess } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import * as vscode from 'vscode';

/** The settings that the server reads only as it starts. */
export const START_UP_SETTINGS = ['terraphim.configPath', 'terraphim.ripgrepPath', 'http.proxy', 'http.noProxy'];

export function forkServer(context: vscode.ExtensionContext): ChildProcess {
  const config = vscode.workspace.getConfiguration('terraphim').get<string>('configPath');
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath;
  // A relative config path starts at the first folder.
  const cwd = folder && existsSync(folder) ? folder : undefined;
  return forkAgent(context, [...(config ? ['--config', config] : []), 'lsp', '--stdio'], cwd);
}

/** Runs `terraphim-agent` on the editor's own Node. */
export function forkAgent(context: vscode.ExtensionContext, args: string[], cwd: string | undefined): ChildProcess {
  return fork(context.asAbsolutePath('dist/terraphim-agent.js'), args, {
    cwd,
    env: { ...process.env, ...proxyVariables(), ELECTRON_RUN_AS_NODE: '1', ELECTRON_NO_ASAR: '1' },
    execArgv: [],
    silent: true,
  });
}

/**
 * VS Code's proxy settings as environment variables. `evaluate` needs them as it sends its own requests, and the server
 * uses them to name the proxy in an error.
 */
function proxyVariables(): Record<string, string> {
  const http = vscode.workspace.getConfiguration('http');
  const proxy = http.get<string>('proxy');
  const exceptions = http.get<string[]>('noProxy')?.join();
  return { ...(proxy && { http_proxy: proxy, https_proxy: proxy }), ...(exceptions && { no_proxy: exceptions }) };
}

/**
 * The ripgrep from the settings, or else VS Code's own, whose location is not part of its API. If neither is found, the
 * server looks on PATH.
 */
export function ripgrepPath(): string | undefined {
  const chosen = vscode.workspace.getConfiguration('terraphim').get<string>('ripgrepPath');
  if (chosen) return chosen;
  const program = process.platform === 'win32' ? 'rg.exe' : 'rg';
  const target = `${process.platform}-${process.arch}`;
  return ['node_modules', 'node_modules.asar.unpacked']
    .flatMap((modules) =>
      ['ripgrep/bin', `ripgrep-${target}/bin`, `ripgrep-universal/bin/${target}`].map((bin) =>
        path.join(vscode.env.appRoot, modules, '@vscode', bin, program),
      ),
    )
    .find((file) => existsSync(file));
}
