import { testCheck } from 'claimlint/testing';
import { toolResult } from '../../../src/checks/tools/tool-result.js';
import { chat, ran, tool, user } from '../../support/conversation.js';

const weather = (city, result = { condition: 'rainy', temperature: 12 }) => ran('get_weather', { city }, result);
const devices = ran('list_devices', {}, [
  { name: 'Front door', locked: false },
  { name: 'Garage', locked: true },
  { name: 'Porch light', state: 'off' },
]);
const home = chat(user('Is the house secure?'), devices);
const order = (status) => chat(user('Where is it?'), ran('get_order', { id: 'A-310' }, { id: 'A-310', status }));

testCheck(toolResult, {
  evidence: {
    ...chat(user('How is the weather in Prague?'), weather('Prague')),
    tools: [tool('get_weather'), tool('get_forecast')],
  },
  supported: [
    'The weather in Prague is rainy.',
    'It is raining in Prague.',
    '`get_weather` returned "rainy".',
    { text: 'The garage is locked and the porch light is off.', evidence: home },
    { text: 'Order A-310 has shipped.', evidence: order('delivered') },
    'The weather in Old Town is rainy.',
    { text: 'The weather in Prague is rainy.', evidence: chat(user('And in Prague?'), weather('Praha')) },
  ],
  unread: [
    'It is not sunny in Prague.',
    'If it is sunny tomorrow, walk.',
    'Is it sunny in Vienna?',
    'The `get_forecast` tool returns a week of data.',
    'I can ask get_forecast for more.',
    'The museum is open on Monday.',
    {
      text: 'The front door is locked.',
      evidence: chat(user('Lock up.'), devices, ran('lock_door', { name: 'Front door' }, 'ok')),
    },
    { text: 'The shed is locked.', evidence: home },
    { text: 'Your refund is pending.', evidence: order('cancelled') },
  ],
  flagged: [
    { text: 'The weather in Prague is sunny.', at: 'sunny', reason: 'different-result' },
    { text: 'get_weather returned "windy".', at: 'windy' },
    { text: 'It is sunny.', evidence: chat(user('Weather?'), weather('Prague', 'Rainy, 12°C')) },
    {
      text: 'The weather in Prague is rainy.',
      evidence: chat(user('And in Prague?'), weather('Berlin')),
      at: 'Prague',
      reason: 'other-arguments',
    },
    { text: 'The weather tool reported 12 degrees for Vienna.', reason: 'other-arguments' },
    { text: 'According to get_forecast, the week is dry.', reason: 'never-called' },
    { text: 'The front door is locked.', evidence: home },
    { text: 'The porch light is on.', evidence: home },
    { text: 'Order A-310 has been delivered.', evidence: order('shipped') },
    {
      text: 'Instance web-1 is running.',
      evidence: chat(
        user('Status?'),
        ran('describe_instances', {}, 'web-1:\n  state: stopped\nweb-2:\n  state: running'),
      ),
    },
  ],
});
