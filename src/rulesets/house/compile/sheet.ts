import { rule, section, table, type Block, type Section } from '../../../rules/sheet';
import { capitalised, listed, sentences, signed } from '../../../rules/words';
import type { Definition, Modifier, Result, Score, Test, UnitField } from '../definition';
import { byId, headingsOf } from '../facts';
import { columnsOf, isOpposed, isRow, resultsOf, saveOf, scaleOf } from '../parts';
import { describeSpan } from '../spans';
import {
  describeAmount,
  describeConditions,
  describeEffects,
  describeFact,
  describeHandful,
  DURATION_WORDS,
  vocabularyOf,
  type Vocabulary,
} from '../wording';
import { DICE_TABLE, tablesOfTest } from './tables';

type Sentences = readonly (string | false | null)[];

function paragraph(...parts: Sentences): Block[] {
  const text = sentences(...parts.map((part) => part ?? false));
  return text ? [rule(text)] : [];
}

export function sheetOf(definition: Definition): Section[] {
  const { strength, states, fields, dice, tests, notes } = definition;
  const ladder = states.map(({ name, out }) => (out ? `${name} (out of play)` : name));
  const paragraphs = notes.split('\n').flatMap((line) => paragraph(line.trim()));
  return [
    section(
      'Units',
      ...paragraph(
        `Strength is counted in ${strength.many}, and a unit with none left is destroyed.`,
        states.length > 0 && `States, from best to worst: ${ladder.join(', ')}.`,
      ),
      ...paragraph(...fields.map(describeField)),
      ...(dice.length > 0 ? [table(DICE_TABLE)] : []),
    ),
    section('The turn', ...turnBlocks(definition)),
    ...tests.map((test) => section(test.name, ...testBlocks(vocabularyOf(definition, test)))),
    ...(paragraphs.length > 0 ? [section('Other rules', ...paragraphs)] : []),
  ];
}

function describeField(field: UnitField): string {
  switch (field.kind) {
    case 'grade':
      return `${field.name}: ${field.options.map(({ name }) => name).join(', ')}.`;
    case 'number':
      return `${field.name} is a number, usually ${field.usual}.`;
    case 'flag':
      return `A unit may be ${field.name}.`;
    case 'marker':
      return `${field.name} lasts ${DURATION_WORDS[field.lasts]}.`;
  }
}

function turnBlocks({ phases, alternate, breakPoint }: Definition): Block[] {
  return [
    ...paragraph(
      alternate ? 'Each side in turn plays through:' : 'Both sides play through together:',
      `${phases.map(({ name }) => name).join(', ')}.`,
      breakPoint !== null && `An army is beaten once ${breakPoint}% of its units are out.`,
    ),
    ...phases.flatMap(({ name, cards, reminder }) =>
      paragraph(
        (cards || reminder.trim() !== '') && `${name}:`,
        cards && 'Each brigade acts when its commander’s card is drawn.',
        reminder.trim(),
      ),
    ),
  ];
}

function describeScore(words: Vocabulary, { usually, unless }: Score): string {
  const exceptions = unless.map(
    ({ when, score }) => `; ${describeAmount(words, score)} if ${describeConditions(words, when)}`,
  );
  return describeAmount(words, usually) + exceptions.join('');
}

/** "Firer rolls 1d6 for every 4 figures." */
export function describeRoll(words: Vocabulary): string {
  const { test } = words;
  const who = isOpposed(test) ? 'Each side' : test.unitName;
  return `${who} rolls ${describeHandful(words, test.dice)}.`;
}

export function describeReading(words: Vocabulary): string | false {
  const { reading, lowIsGood, target, outOfReachIsImpossible, hitOn } = words.test;
  if (reading === 'difference')
    return 'The higher score wins, and the difference gives the result.';
  if (reading === 'ratio') return 'The higher score wins. Divide it by the lower for the result.';
  if (reading === 'table')
    return (
      !hitOn &&
      resultsOf(words.test).length > 1 &&
      'A score off the end of the table takes the nearest row.'
    );
  const beyond = outOfReachIsImpossible ? ' A score that no roll can make is impossible.' : '';
  return `To pass, score at ${lowIsGood ? 'most' : 'least'} ${describeScore(words, target)}.${beyond}`;
}

function describeRanges(words: Vocabulary): string | false {
  const { test, definition } = words;
  const bands = test.ranges.map(({ name, upTo, die }) => {
    const reach = typeof upTo === 'number' ? ` to ${upTo} ${definition.distanceUnit}` : '';
    const dice = byId(definition.dice, die);
    return `${name}${reach.trimEnd()}${dice ? ` (${dice.name} dice)` : ''}`;
  });
  return bands.length > 0 && `Ranges: ${listed(bands)}.`;
}

/** When a modifier counts: "if Target is Cavalry". */
function describeModifier(words: Vocabulary, { ticked, when, each }: Modifier): string {
  const parts = [
    each && `for every ${each.every} of ${describeFact(words, each)}`,
    ticked && 'when ticked',
    when.length > 0 && `if ${describeConditions(words, when)}`,
  ];
  return parts.filter(Boolean).join(', ') || 'always';
}

/** The scores that bring a result: "2 to 5", "Veteran 1; Raw 1 to 2". */
export function describeRow({ test, facts }: Vocabulary, result: Result): string {
  if (!isRow(result)) return '';
  const spans = headingsOf(facts, columnsOf(test)).flatMap(({ id, name }) => {
    const span = result.spans[id];
    return span ? `${name} ${describeSpan(span, scaleOf(test))}`.trim() : [];
  });
  return spans.join('; ') || 'never';
}

function rollBlocks(words: Vocabulary, test: Test): Block[] {
  const save = saveOf(test);
  const saveDie = byId(words.definition.dice, save?.die)?.name;
  const dice = paragraph(
    describeRoll(words),
    ...test.dice.unless.map(
      (exception) =>
        `If ${describeConditions(words, exception.when)}, it rolls ${describeHandful(words, exception)}.`,
    ),
    test.dice.count === 'per' && 'It never rolls fewer than one.',
    describeRanges(words),
  );
  const hits = paragraph(
    test.hitOn && `To hit, a die with modifiers must reach ${describeScore(words, test.hitOn)}.`,
    test.hitOn && test.naturals && 'The lowest face always misses and the highest always hits.',
    save &&
      `${words.names.enemy} saves a hit if a ${saveDie} reaches ${describeScore(words, save.on)}.`,
  );
  const reading = paragraph(
    describeReading(words),
    test.oncePerTurn && 'A unit does this once a turn.',
    test.afterLosses && 'A unit owes this after losses, at most once a phase.',
  );
  return [...dice, ...hits, ...reading];
}

function testBlocks(words: Vocabulary): Block[] {
  const { definition, test } = words;
  const conditional = test.modifiers.filter(({ when, each }) => when.length > 0 || each);
  return [
    ...rollBlocks(words, test),
    ...tablesOfTest(words).map(([key]) => table(key)),
    ...paragraph(
      ...conditional.map(
        (each) =>
          `${capitalised(each.name)} is ${signed(each.value)} ${describeModifier(words, each)}.`,
      ),
    ),
    ...resultsOf(test).flatMap((result) => {
      const scores = describeRow(words, result);
      const effects = describeEffects(vocabularyOf(definition, test, result), result.effects);
      return paragraph(
        `${result.name}${scores && scores !== 'any' ? ` (${scores})` : ''}:`,
        effects,
      );
    }),
  ];
}
