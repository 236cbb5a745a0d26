import { expect, test } from 'vitest';
import { networkAddresses } from '../../../src/hosts/server/network.js';

const adapter = (address, more = {}) => [
  { family: 'IPv6', address: 'fe80::1', internal: false, mac: '3c:22:fb:01:02:03' },
  {
    family: 'IPv4',
    address,
    internal: false,
    mac: '3c:22:fb:01:02:03',
    netmask: '255.255.255.0',
    ...more,
  },
];

// In each, the last is the one that a phone can reach.
test.each([
  [
    'WSL',
    { 'vEthernet (WSL (Hyper-V firewall))': adapter('172.28.0.1'), 'Wi-Fi': adapter('10.0.0.7') },
  ],
  ['a VPN on Windows', { NordLynx: adapter('10.5.0.2'), Ethernet: adapter('10.0.0.7') }],
  ['a VPN on macOS', { utun4: adapter('192.168.200.2'), en5: adapter('10.0.0.7') }],
  [
    'a tunnel of any name',
    { work: adapter('192.168.9.2', { mac: '00:00:00:00:00:00' }), eth0: adapter('10.0.0.7') },
  ],
  [
    'VirtualBox',
    {
      'Ethernet 2': adapter('192.168.56.1', { mac: '0a:00:27:00:00:0c' }),
      Ethernet: adapter('10.0.0.7'),
    },
  ],
  [
    'Docker',
    {
      docker0: adapter('172.17.0.1'),
      virbr0: adapter('192.168.122.1'),
      enp3s0: adapter('10.0.0.7'),
    },
  ],
  [
    'an adapter with no network',
    { 'Wi-Fi': adapter('169.254.3.4'), Ethernet: adapter('10.0.0.7') },
  ],
  ['a cable', { eth0: adapter('192.168.2.1'), wlan0: adapter('10.0.0.7') }],
])('the address that a phone can reach comes before %s, which is still offered', (_, adapters) => {
  const loopback = { lo: adapter('127.0.0.1', { internal: true }).slice(1) };
  const addresses = networkAddresses(80, { ...loopback, ...adapters });
  expect(addresses[0]).toBe('http://10.0.0.7:80/');
  expect(addresses).toHaveLength(Object.keys(adapters).length);
});
