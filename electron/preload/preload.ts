import { contextBridge, ipcRenderer } from 'electron';
import { channels, type Bridge } from '@shared/messages/bridge';

const bridge: Bridge = {
  call: (call) => ipcRenderer.invoke(channels.call, call),
  onEvent: (listener) => void ipcRenderer.on(channels.event, (_sender, counted) => listener(counted)),
};

contextBridge.exposeInMainWorld('pigeonhole', bridge);
