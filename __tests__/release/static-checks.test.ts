import { describe, expect, it } from 'vitest';
import { workingTree } from '../../src/files/working-tree.js';
import { runStaticChecks } from '../../src/release/static-checks.js';
import { project } from '../support/project.js';

const check = (files, config) => runStaticChecks(workingTree(project(files).dir), config);
const checkManifest = (text, validate?) =>
  check({ 'skill.yaml': text }, { manifest: { path: 'skill.yaml', validate } });

it('runs no check that is not declared', async () => {
  expect(await check({}, {})).toEqual([]);
});

describe('required_files', () => {
  const files = { 'SKILL.md': 'text', 'src/main.py': 'code' };

  it('accepts files, folders and globs', async () => {
    const checks = await check(files, { required_files: ['SKILL.md', 'src', 'src/*.py'] });
    expect(checks).toMatchObject([{ name: 'required_files', passed: true }]);
  });

  it('names everything that is missing', async () => {
    const checks = await check(files, { required_files: ['LICENSE', 'SKILL.md', 'src/*.js'] });
    expect(checks).toEqual([{ name: 'required_files', passed: false, detail: 'missing: LICENSE, src/*.js' }]);
  });
});

describe('manifest_valid', () => {
  it.each([
    ['broken', 'name: a\ntools: [\n'],
    ['empty', ''],
    ['a list', '- name: a'],
    ['ambiguous', 'tools: [{ access: write }]\ntools: []'],
  ])('fails, and so does the check of write tools, for a manifest that is %s', async (_, text) => {
    expect(await checkManifest(text)).toMatchObject([
      { name: 'manifest_valid', passed: false, detail: expect.stringContaining('skill.yaml') },
      { name: 'write_tools_confirmation', passed: false },
    ]);
  });

  it('fails both checks for a manifest that is absent', async () => {
    const checks = await check({}, { manifest: { path: 'skill.yaml' } });
    expect(checks.map(({ passed }) => passed)).toEqual([false, false]);
  });

  it("gives the schema's complaint, and still checks the tools", async () => {
    const checks = await checkManifest('name: a', (manifest) => (manifest.version ? null : 'version is required'));
    expect(checks).toMatchObject([{ passed: false, detail: 'skill.yaml: version is required' }, { passed: true }]);
  });
});

describe('write_tools_confirmation', () => {
  it.each([
    'tools: [{ name: pay, access: write }]',
    'tools: [{ name: pay, access: write, requires_confirmation: false }]',
    'tools: [{ name: pay, access: write, requires_confirmation: "false" }]',
    'tools: [{ name: pay, access: write, requires_confirmation: "true" }]',
    'tools: [{ name: pay, access: write, requires_confirmation: 1 }]',
    'tools: [{ name: look, access: read }, { name: pay, access: " WRITE " }]',
    'Tools: [{ name: pay, Access: read_write }]',
    'tools: [{ name: pay, access: [read, write] }]',
    'tools: { look: { access: read }, pay: { access: write } }',
    'tools: { name: pay, access: write }',
    'tools: [{ pay: { access: write } }]',
    'tools: { billing: [{ name: pay, access: write }] }',
    'base: &base { access: write }\ntools: [{ <<: *base, name: pay }]',
  ])('fails for %s', async (text) => {
    expect((await checkManifest(text))[1]).toEqual({
      name: 'write_tools_confirmation',
      passed: false,
      detail: 'All write tools require explicit user confirmation',
      culprits: ['pay'],
    });
  });

  it('fails when the tools are not there to be read', async () => {
    expect((await checkManifest('tools: tools.yaml'))[1].passed).toBe(false);
  });

  it.each([
    'name: no-tools',
    'name: a\ntools:',
    'tools: [{ name: write_up, access: read }]',
    'tools: [{ name: pay, access: write, requires_confirmation: true }]',
    '{"tools": {"pay": {"access": "write", "requires_confirmation": true}}}',
  ])('passes for %s', async (text) => {
    expect((await checkManifest(text)).map(({ passed }) => passed)).toEqual([true, true]);
  });
});
