/** Runs before each test file. Tests expect "1,500.5", whatever this computer or an earlier file chose. */
import { adoptLocale } from '@shared/words/locale';

adoptLocale('en-US');
