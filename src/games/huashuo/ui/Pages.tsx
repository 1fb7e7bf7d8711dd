import type { ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { GUIDED, SOLO } from '../public/guided.ts';
import { STANDARD } from '../public/standard.ts';
import { CardBrowser } from './cards/CardBrowser.tsx';
import { Sample } from './guided/Sample.tsx';
import { Start } from './guided/Start.tsx';

export function Pages(): ReactNode {
  return (
    <Switch>
      <Route path="/huashuo/cards" component={CardBrowser} />
      <Route path="/huashuo/try">
        <Start game={GUIDED} alone />
      </Route>
      <Route path="/huashuo/solo">
        <Start game={SOLO} alone />
      </Route>
      <Route path="/huashuo/friends">
        <Start game={STANDARD} />
      </Route>
      <Route path="/huashuo/sample" component={Sample} />
      <Redirect to="/" replace />
    </Switch>
  );
}
