import { defineConfig } from '@playwright/test';
import shared from '../../playwright.config.ts';

export default defineConfig(shared, { testDir: '.', testMatch: '*.spec.ts', outputDir: '../../test-results/cluster' });
