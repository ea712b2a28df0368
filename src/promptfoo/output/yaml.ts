import { Document, isScalar, visit } from 'yaml';

const SHORT_LIST = 80;

/** YAML as a person would write it: long texts as blocks, and short lists on one line. */
export function yamlText(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_key, list) {
      list.flow =
        list.items.every(isScalar) && JSON.stringify(list).length <= SHORT_LIST && !/\\n/.test(JSON.stringify(list));
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

/** Text from the suite cannot end the comment, whatever it holds. */
export function comment(text: string, indent = ''): string {
  const lines = text.replace(/[\s\p{Cc}]+/gu, ' ').match(/\S.{0,112}(?=\s|$)|\S+/g) ?? [];
  return lines.map((line) => `${indent}# ${line}\n`).join('');
}
