import { render } from 'preact';
import type { PageData } from '../page-data.js';
import { Explorer } from './explorer.js';

const data: PageData = JSON.parse(document.getElementById('data')?.textContent ?? '');
render(<Explorer {...data} />, document.getElementById('explorer') as HTMLElement);
