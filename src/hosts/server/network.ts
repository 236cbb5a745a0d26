// The addresses by which other machines may reach this one, the likeliest first.
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';

/** The adapters of VPNs, containers and virtual machines, as Linux, macOS and Windows name them. */
const VIRTUAL_NAME =
  /^(docker|br-|veth|virbr|lx[cd]br|podman|cni|vboxnet|vmnet|bridge\d|u?tun|tap|wg|zt|ppp|ipsec)|vpn|wsl|virtual|vmware|tailscale|zerotier|wireguard|nordlynx|hamachi/i;
/** Windows may call one just "Ethernet 2". These are a tunnel's and VirtualBox's. */
const VIRTUAL_HARDWARE = /^(00:00:00|00:ff|0a:00:27):/i;
const WIRELESS_NAME = /^(wl|wi-?fi|en0$)/i;

/** Lower is likelier. Each sign outweighs all those after it. */
function doubtOf(name: string, { address, mac, netmask }: NetworkInterfaceInfo): number {
  const signs = [
    // An adapter gives itself such an address when it has found no network.
    address.startsWith('169.254.'),
    VIRTUAL_NAME.test(name) || VIRTUAL_HARDWARE.test(mac) || netmask === '255.255.255.255',
    !WIRELESS_NAME.test(name),
    !address.startsWith('192.168.'),
  ];
  return signs.reduce((doubt, sign) => 2 * doubt + Number(sign), 0);
}

export function networkAddresses(port: number, adapters = networkInterfaces()): string[] {
  return Object.entries(adapters)
    .flatMap(([name, entries = []]) =>
      entries
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map((entry) => ({ address: entry.address, doubt: doubtOf(name, entry) })),
    )
    .sort((one, other) => one.doubt - other.doubt)
    .map(({ address }) => `http://${address}:${port}/`);
}
