/** Each metric of a case asks the same of its answer and its expected text, so the last two results are kept. */
export function memoizeLastTwo(test: (text: string) => boolean): (text: string) => boolean {
  let last = { text: '', result: test('') };
  let before = last;
  return (text) => {
    if (text === last.text) return last.result;
    if (text === before.text) return before.result;
    before = last;
    last = { text, result: test(text) };
    return last.result;
  };
}
